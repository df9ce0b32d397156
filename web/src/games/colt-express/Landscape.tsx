/** The desert that rolls past. The sun sinks as the rounds go by. */
import { Cactus, classes, INK } from "../../kit.ts";

const TILE = 1200;

interface StripProps {
  name: string;
  /** The drawing's height. It is `TILE` wide, and its two ends meet. */
  height: number;
  scale: number;
  width: number;
  children: preact.ComponentChildren;
}

function Strip({ name, height, scale, width, children }: StripProps) {
  const tile = Math.round(TILE * scale);
  const copies = Math.ceil(width / tile) + 1;
  return (
    <div class={`ce-strip ${name}`} style={{ "--tile": `${tile}px` }}>
      <svg
        viewBox={`0 0 ${TILE * copies} ${height}`}
        width={tile * copies}
        height={height * scale}
        preserveAspectRatio="none"
      >
        {Array.from(
          { length: copies },
          (_, copy) => <g key={copy} transform={`translate(${copy * TILE})`}>{children}</g>,
        )}
      </svg>
    </div>
  );
}

const repeated = (step: number, draw: (x: number) => string) =>
  Array.from({ length: TILE / step }, (_, place) => draw(place * step)).join("");

const CLOUDS =
  "M60 70h230q-8-13-44-12q-14-20-52-13q-30-14-56 6q-50-3-78 19zM170 84h190q-30-12-80-8q-70-6-110 8z" +
  "M520 34h170q-14-12-44-10q-26-17-56-3q-50-2-70 13zM830 104h280q-16-15-60-14q-22-22-64-12q-34-10-58 10q-66-2-98 16z" +
  "M760 118h200q-90-16-200 0z";
const FAR =
  "M0 250V170l50-8 26-24 8-62 12-6h70l10 8 8 58 44 30 90 8 40-16 8-44h16l5 26 6-38h14l8 58 50 22 150 2 " +
  "44-22 10-70 10-8h120l8 10 6 44 14 2 4-26h14l8 52 56 22 110-6 26-20 6-40h44l8 42 40 14 57-4v80z";
const FAR_SHADE =
  "M140 70h26l10 8 8 58 44 30-62-6-18-30zM770 80h29l8 10 6 44 26 36-50-16zM1075 104h20l8 42 40 14-56-4z";
const NEAR =
  "M0 170V110l90-10 60 12 70-18 22-22 6-52 8-6h26l6 30h8l4-18h16l10 52 46 28 130 14 120-16 110 10 " +
  "90-8 50-20 12-40 8-6h84l10 12 6 38 58 24 150 6v60z";

interface Props {
  width: number;
  scale: number;
  /** From 0 in the first round to 1 in the last. */
  lateness: number;
  bridge: boolean;
  station: boolean;
}

function Station() {
  return (
    <g fill="var(--ce-shadow)">
      <path d="M690 210l12-120h6l-10 120zM760 210L748 90h-6l10 120zM696 170l58-44v5l-58 44zM700 126l56 44v5l-56-44z" />
      <path d="M692 92V40h-6l39-24 39 24h-6v52z" />
      <path d="M180 210V96h-20l26-30h60V40h90v26h60l26 30h-20v114z" />
    </g>
  );
}

export function Landscape({ width, scale, lateness, bridge, station }: Props) {
  const strip = { width, scale };
  return (
    <div class={classes("ce-land", bridge && "bridge")} style={{ "--late": lateness }} aria-hidden="true">
      <div class="ce-stars" />
      <div class="ce-sun" />
      <Strip name="clouds" height={130} {...strip}>
        <path d={CLOUDS} fill="#ffd0a0" />
        <path
          d="M420 80q6-6 11 1q5-7 11-1M452 62q4-5 8 1q4-6 8-1"
          fill="none"
          stroke={INK}
          stroke-width="2.5"
        />
      </Strip>
      <Strip name="far" height={250} {...strip}>
        <path d={FAR} fill="var(--mesa-far)" />
        <path d={FAR_SHADE} fill="var(--mesa-near)" opacity=".35" />
      </Strip>
      <Strip name="near" height={170} {...strip}>
        <path d={NEAR} fill="var(--mesa-near)" />
      </Strip>
      <div class="ce-ground" />
      {!bridge && (
        <Strip name="verge" height={210} {...strip}>
          {station && <Station />}
          {[[60, 110], [470, 150], [540, 70], [930, 120]].map(([x, size]) => (
            <Cactus key={x} x={x} y={214 - size} size={size} colour="var(--ce-shadow)" />
          ))}
        </Strip>
      )}
      <Strip name="track" height={120} {...strip}>
        {bridge
          ? (
            <path
              d={repeated(100, (x) => `M${x} 12v108l100-54L${x} 12h100L${x} 66l100 54M${x} 66h100`)}
              fill="none"
              stroke="#54301d"
              stroke-width="6"
            />
          )
          : (
            <>
              <path d="M0 6h1200v15H0z" fill="#3a1a10" opacity=".28" />
              <path
                d={repeated(300, (x) => `M${x + 20} 40h70M${x + 170} 58h46M${x + 110} 84h90`)}
                stroke="#3a1a10"
                opacity=".16"
                stroke-width="3"
                stroke-linecap="round"
              />
              <path
                d="M240 52l8-13 16-3 12 16zM820 70l6-10 14-2 9 12zM560 46l-9-16 11 10 2-16 4 16 10-10-7 16zM1050 50l-8-14 10 8 2-14 4 14 9-8-6 14z"
                fill="var(--ce-shadow)"
                opacity=".6"
              />
            </>
          )}
        <path
          d={repeated(40, (x) =>
            `M${x} 5h22v8h-22z`)}
          fill="#54301d"
        />
        <path d="M0 0h1200v6H0z" fill="#37323d" />
        <path d="M0 0h1200v2H0z" fill="#e9d3b8" />
      </Strip>
    </div>
  );
}

/** The rock that closes round the train. */
export function Tunnel({ width, scale }: { width: number; scale: number }) {
  return (
    <div class="ce-tunnel" aria-hidden="true">
      <Strip name="props" height={520} width={width} scale={scale}>
        <path
          d={repeated(
            200,
            (x) => `M${x + 20} 150l40-22 50 14M${x + 120} 250l34-20 30 8M${x + 60} 60l50 16 30-18`,
          )}
          fill="none"
          stroke="#2f2133"
          stroke-width="5"
        />
        <path
          d={repeated(400, (x) => `M${x + 190} 0h22v520h-22zM${x + 130} 170h14l57 60 57-60h14l-71 76z`)}
          fill="#3d2822"
        />
        <path d="M0 156h1200v16H0z" fill="#3d2822" />
        {[201, 601, 1001].map((x) => (
          <g key={x} fill="#ffc868">
            <circle cx={x} cy="200" r="46" opacity=".08" />
            <circle cx={x} cy="200" r="22" opacity=".16" />
            <rect x={x - 5} y="192" width="10" height="16" rx="4" />
          </g>
        ))}
      </Strip>
    </div>
  );
}
