import type { ComponentChildren } from "preact";
import { Link } from "../app/router.tsx";
import { Icon } from "../art/Icon.tsx";

interface Props {
  title: string;
  back: string;
  backLabel: string;
  children?: ComponentChildren;
}

export function Bar({ title, back, backLabel, children }: Props) {
  return (
    <header class="ws-bar night">
      <Link to={back} class="btn icon quiet" label={backLabel}>
        <Icon name="left" />
      </Link>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
