/** What stands in for invitations where no other device can be let in. */
import { Notice } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { Button } from "../ui/fields.tsx";
import { useTitle } from "../ui/hooks.ts";

/** Whoever builds the site may name the repository that it came from. */
const SOURCE: string | undefined = import.meta.env.VITE_SOURCE;

export function NeedsServer() {
  return (
    <p>
      Friends on other devices need a server: <Link to="/?hosting">see how</Link>.
    </p>
  );
}

export function Hosting() {
  useTitle("Friends on other devices · Sundown");
  return (
    <Notice title="Bring your friends">
      <p>Here, games stay on this device, and friends pass it round. To play on several:</p>
      <p>
        On a computer with Python 3.11 or later, get{" "}
        {SOURCE ? <a href={SOURCE}>Sundown’s source</a> : "Sundown’s source"} and run{" "}
        <code>make play ARGS=--lan</code>. Set up a game there, and everyone on your Wi-Fi joins by scanning
        its code.
      </p>
      <p>
        For friends further away, see <code>docs/hosting.md</code> in the source.
      </p>
      {history.length > 1
        ? <Button look="primary" onClick={() => history.back()}>Back</Button>
        : <Link to="/" class="btn primary">Back to the games</Link>}
    </Notice>
  );
}
