/** Everything that a board may use. See docs/page.md. */
export type * from "./board.ts";
export { Card, CardBack, Die } from "./art/Card.tsx";
export { Figure, Limb, type Pose } from "./art/Figure.tsx";
export { Head } from "./art/Head.tsx";
export { Icon, type IconName } from "./art/Icon.tsx";
export { CAST, type Look, SKIN } from "./art/looks.ts";
export { INK, type Placed } from "./art/Picture.tsx";
export { Portrait } from "./art/Portrait.tsx";
export { Cactus, Desert } from "./art/Scenery.tsx";
export { pattern, type PatternName, SEAT_STYLES, SeatBadge, seatStyle } from "./art/seats.tsx";
export { Token, type TokenKind } from "./art/Token.tsx";
export { ActionButton } from "./ui/ActionButton.tsx";
export { Explain, explain, type Explanation, RuleLink } from "./ui/Explain.tsx";
export { useReducedMotion, useSize } from "./ui/hooks.ts";
export { Sheet } from "./ui/Sheet.tsx";
export { playSound, type SoundName } from "./ui/sound.ts";
export { type Box, Spot, Stage } from "./ui/Stage.tsx";
export { classes } from "./ui/classes.ts";
