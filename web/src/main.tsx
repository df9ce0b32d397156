import "./styles/theme.css";
import "./styles/base.css";
import "./styles/kit.css";
import { render } from "preact";
import { Patterns } from "./art/seats.tsx";

render(<Patterns />, document.getElementById("app")!);
