import { Airship, Machine, Worker } from "./art/pieces.tsx";
import { At, Girders, SHAPES, Vista } from "./art/Vista.tsx";
import { CREWS, GANG } from "./cast.ts";

export default function Cover() {
  return (
    <Vista width={320} height={180} columns={9} span={17}>
      <Girders shape={SHAPES.L} icons="W.CI" column={1} row={1} />
      <Girders shape={SHAPES.T} icons=".G.." column={3} row={1} />
      <Girders shape={SHAPES.S} icons="C..H" column={6} row={1} />
      <At column={2} row={3}>
        <Machine
          tile={{ kind: "machine", name: "Sluice", size: "small", effect: "gain GW" }}
          width={2}
          height={2}
        />
      </At>
      <At column={1} row={4}>
        <Worker livery={CREWS[0]} />
      </At>
      <At column={7} row={3}>
        <Worker livery={GANG} />
      </At>
      <g transform="translate(-125 -275) rotate(-6) scale(1.9)">
        <Airship livery={CREWS[0]} length={3} />
      </g>
      <g transform="translate(470 -235) scale(-1.4 1.4) rotate(-5)">
        <Airship livery={GANG} length={2} />
      </g>
      <g transform="translate(285 -320) scale(1.3)">
        <Airship livery={CREWS[1]} length={1} />
      </g>
    </Vista>
  );
}
