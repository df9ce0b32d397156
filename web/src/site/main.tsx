/** The static site: the companions and the rules finder, with no server. See docs/companions.md. */
import "../styles/theme.css";
import "../styles/base.css";
import "../styles/kit.css";
import "../styles/forms.css";
import "../styles/home.css";
import "../styles/table.css";
import "./site.css";
import { render } from "preact";
import { Notice, sentence } from "../app/Notice.tsx";
import { followTheme } from "../app/settings.ts";
import { Toast } from "../app/Toast.tsx";
import { Patterns } from "../art/seats.tsx";
import Companions from "../companion/Companions.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { install, progress } from "./install.ts";
import { startPython } from "./python.ts";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

function Starting() {
  const bytes = useStore(progress);
  return (
    <Notice title="Sundown">
      {bytes
        ? <progress key="bytes" aria-label="Download" value={bytes.done} max={bytes.total} />
        : <progress aria-label="Starting" />}
      <p>
        {bytes
          ? `${megabytes(bytes.done)} of ${megabytes(bytes.total)} MB. After this it works offline.`
          : "Saddling up…"}
      </p>
    </Notice>
  );
}

async function start() {
  const offline = await install();
  await startPython();
  return { offline };
}

function Site() {
  const { value, error } = useLoaded(start, []);
  if (error) {
    return (
      <Notice title="Sundown">
        <p role="alert">{sentence(error.message)}</p>
        <Button look="primary" onClick={() => location.reload()}>Try again</Button>
      </Notice>
    );
  }
  if (!value) return <Starting />;
  return (
    <>
      <Companions>
        <p>
          <b>
            {value.offline
              ? "This now works offline. Add it to your home screen from the browser’s menu."
              : "This browser does not let it work offline: that needs HTTPS, and no private window."}
          </b>
        </p>
        <p>
          Sundown is an unofficial fan project, not made or endorsed by the games’ publishers.{" "}
          <a href="assets/licences.txt">Licences of the type and libraries</a>.
        </p>
      </Companions>
      <Patterns />
      <Toast />
    </>
  );
}

followTheme();
render(<Site />, document.getElementById("app")!);
