import type { ComponentChildren } from "preact";
import { Link } from "../app/router.tsx";
import { searchRules } from "../app/RulesSheet.tsx";
import { Icon } from "../art/Icon.tsx";
import { IconButton } from "../ui/fields.tsx";

/** Screens with room for the side panel. */
export const WIDE = "(min-width: 1000px)";

interface Props {
  title: string;
  onPause?(): void;
  onMenu(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function TopBar({ title, onPause, onMenu, children }: Props) {
  return (
    <header class="top night">
      <Link to="/" class="btn icon quiet" label="Home">
        <Icon name="home" />
      </Link>
      <h1>{title}</h1>
      {children}
      <IconButton icon="search" label="Search the rules" onClick={searchRules} />
      {onPause && <IconButton icon="pause" label="Pause" onClick={onPause} />}
      <IconButton icon="menu" label="Menu" onClick={onMenu} />
    </header>
  );
}
