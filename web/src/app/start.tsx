/** What both entry points do: a server's page, and the static site. */
import "../styles/theme.css";
import "../styles/base.css";
import "../styles/kit.css";
import "../styles/forms.css";
import "../styles/home.css";
import "../styles/table.css";
import "../styles/panels.css";
import "../styles/sideways.css";
import { type ComponentChildren, render } from "preact";
import { type Transport, travelBy } from "../api/transport.ts";
import { closeSheetsOnBack } from "../ui/sheets.ts";
import { guardTaps } from "../ui/slips.ts";
import { wakeSoundOnTaps } from "../ui/sound.ts";
import { App, pocketSecret } from "./App.tsx";
import { address } from "./router.tsx";
import { followTheme } from "./settings.ts";

/** `beside` is drawn with every screen. */
export function start(transport: Transport, beside?: ComponentChildren): void {
  travelBy(transport);
  followTheme();
  closeSheetsOnBack();
  guardTaps();
  wakeSoundOnTaps();
  address.watch(pocketSecret);
  pocketSecret();
  render(
    <>
      {beside}
      <App />
    </>,
    document.getElementById("app")!,
  );
}
