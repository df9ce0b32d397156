/** The way in from the server's page, which loads the companions only when they are opened. */
import { Loading } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Unreachable } from "./Unreachable.tsx";

export function CompanionsDoor() {
  const { value, error } = useLoaded(() => import("./Companions.tsx"), []);
  if (error) return <Unreachable />;
  if (!value) return <Loading />;
  return (
    <value.default>
      <Link to="/" class="btn">Back to the games</Link>
    </value.default>
  );
}
