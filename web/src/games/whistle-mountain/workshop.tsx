/** The tiles, as the workshop draws them. */
import type { Drawing } from "../../workshop/drawing.ts";
import { NamedPicture } from "./art/NamedPicture.tsx";
import type { Picture, Tile } from "./schema.ts";
import { TileFace } from "./Tile.tsx";
import "./styles/art.css";
import "./styles/tiles.css";

export default {
  Face: ({ face }) => <TileFace tile={face} priced wordy />,
  Picture: ({ name }) => <NamedPicture picture={name as Picture} size={44} />,
} satisfies Drawing<Tile>;
