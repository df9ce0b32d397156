import { Cactus } from "../art/Scenery.tsx";

// deno-fmt-ignore
const STARS = [[90, 40], [210, 90], [330, 30], [450, 70], [560, 24], [655, 52], [770, 16], [905, 34], [985, 76],
  [1080, 28], [1190, 84], [1310, 40], [1420, 96], [1530, 34], [150, 140], [1270, 136]];

const CLOUDS = [[250, 215, 250], [330, 238, 170], [560, 290, 190], [900, 322, 210], [1060, 232, 260], [
  1180,
  256,
  190,
]];

function Train() {
  return (
    <g class="hero-train" fill="var(--dusk)">
      {[0, 1, 2, 3].map((puff) => (
        <circle key={puff} class="hero-smoke" cx="256" cy="-50" r="7" fill="#fff2d8" />
      ))}
      {[0, 62, 124].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M0-29q28-7 56 0v2h-2v17h9v2h-9v2H2v-21H0z" />
          <path d="M8-23h7v8H8zM19-23h7v8h-7zM30-23h7v8h-7zM41-23h7v8h-7z" fill="var(--gold)" />
          {[10, 19, 37, 46].map((cx) => <circle key={cx} cx={cx} cy="-4" r="4" />)}
        </g>
      ))}
      <path d="M186-22h20v12h2v-25h-3v-3h24v3h-2v9h7v-4a4 4 0 0 1 8 0v4h11v-8l-4-8 2-3h11l2 3-4 8v8h5v15l11 10h-16l-2-5h-74z" />
      <path d="M213-32h9v8h-9z" fill="var(--gold)" />
      {[[191, 4], [201, 4], [218, 8], [236, 8], [254, 4]].map(([cx, r]) => (
        <circle key={cx} cx={cx} cy={-r} r={r} />
      ))}
      <path d="M266-23l60-9v22z" fill="#fff2c0" opacity=".35" />
      {/* A bandit runs along the roof. */}
      <g transform="translate(92 -32)" stroke="var(--dusk)" stroke-linecap="round">
        <path d="M-5 0l5-7 5 3 1 4M0-7l2-8m0 1l7 1m-7-1l-6 3" fill="none" stroke-width="2.6" />
        <path d="M-2-20h11M1-21l1-3h3l1 3v3H1z" stroke-width="1.4" />
      </g>
    </g>
  );
}

/** The home page's picture: a train crosses a trestle in front of the setting sun. */
export function Hero() {
  return (
    <svg class="hero-art" viewBox="0 0 1600 500" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <linearGradient id="hero-sky" x2="0" y2="1">
        <stop stop-color="#26152b" />
        <stop offset=".3" stop-color="#58265a" />
        <stop offset=".56" stop-color="#c2454a" />
        <stop offset=".74" stop-color="#f48a3e" />
        <stop offset=".88" stop-color="#ffcb66" />
      </linearGradient>
      <rect width="1600" height="500" fill="url(#hero-sky)" />
      {STARS.map(([x, y], star) => (
        <circle key={x} cx={x} cy={y} r={1 + star % 3 * 0.4} fill="#ffe9c4" opacity=".7" />
      ))}
      <g fill="#ffe9a8">
        <circle cx="800" cy="385" r="190" opacity=".07" />
        <circle cx="800" cy="385" r="150" opacity=".14" />
        <circle cx="800" cy="385" r="115" />
      </g>
      {CLOUDS.map(([x, y, width]) => (
        <rect key={x} x={x} y={y} width={width} height="9" rx="4.5" fill="#ffb070" opacity=".42" />
      ))}
      <path
        d="M0 500V380l130-10 40-26 8-40h96l10 42 60 30 130 6 44-22 6-34h18l5 20h8l4-26h26l8 44 60 44 150 22 150-16 50-30 7-38h62l9 40 50 22 110-4 36-24 8-52h110l10 50 70 30 125 6v116z"
        fill="#cf5a48"
      />
      <path
        d="M0 500V300l30-4 8-66h84l8 62 14 4 4-48h16l6 58 80 62 130 24 130 10 120 40 170 20 180-22 110-38 150-8 110-36 40-36 8-78h20l5 44h10l6-70h96l10 84 55 26v172z"
        fill="#863447"
      />
      <g transform="translate(655 398)">
        <Train />
      </g>
      <g stroke="var(--dusk)" fill="none">
        <path d="M0 400h1600" stroke-width="5" />
        <path d="M560 432h480" stroke-width="2.5" />
        {Array.from(
          { length: 12 },
          (_, bent) => (
            <path
              key={bent}
              d={`M${560 + bent * 40} 400v100m0-100l40 32-40 40m40-72l-40 32 40 40`}
              stroke-width="2.2"
            />
          ),
        )}
      </g>
      <path
        d="M0 500V392l180-6 200 10h220l22 20 26 8 18 28 60 18 90 6 90-8 44-22 16-24 22-6 16-18h240l170-12 186 8v106z"
        fill="var(--dusk)"
      />
      <g stroke="none">
        <Cactus x={250} y={270} size={130} colour="var(--dusk)" />
        <Cactus x={370} y={345} size={56} colour="var(--dusk)" />
        <Cactus x={1190} y={316} size={88} colour="var(--dusk)" />
      </g>
      <path
        d="M1010 292q7-6 12 1q6-7 13-2M1046 308q5-4 9 1q4-5 9-2M560 316q6-5 10 1q5-6 11-2"
        fill="none"
        stroke="var(--dusk)"
        stroke-width="2"
        stroke-linecap="round"
      />
    </svg>
  );
}
