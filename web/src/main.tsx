import "./styles/theme.css";
import "./styles/base.css";
import "./styles/kit.css";
import "./styles/forms.css";
import "./styles/home.css";
import "./styles/table.css";
import "./styles/panels.css";
import { render } from "preact";
import { App, pocketSecret } from "./app/App.tsx";
import { address } from "./app/router.tsx";
import { followTheme } from "./app/settings.ts";

followTheme();
address.watch(pocketSecret);
pocketSecret();
render(<App />, document.getElementById("app")!);
