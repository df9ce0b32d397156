/** The mountain, the dam and the water. The origin is the grid's bottom left corner, and up is negative. */
import { INK } from "../../../kit.ts";
import { CELL } from "./pieces.tsx";

/** Further than any window reaches. */
const FAR = 1600;

function Pine({ x, y, size = 1 }: { x: number; y: number; size?: number }) {
  return (
    <path
      class="wm-pine"
      transform={`translate(${x} ${y}) scale(${size})`}
      d="M-2 4v-8h-12l8-12h-5l7-12h-3l7-16 7 16h-3l7 12h-5l8 12H2v8z"
    />
  );
}

function Cloud({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      class="wm-cloud"
      transform={`translate(${x} ${y}) scale(${size})`}
      d="M-60 0q2-12 18-11q6-15 24-9q12-16 30-4q18-3 22 12q22-2 26 12z"
    />
  );
}

/** The sky and Whistle Mountain itself, which rises behind `y`. */
export function Mountain({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(.9) translate(0 66)`}>
      <linearGradient id="wm-sky" gradientUnits="userSpaceOnUse" x1="0" y1="-480" x2="0" y2="-110">
        <stop stop-color="var(--wm-sky-top)" />
        <stop offset=".6" stop-color="var(--wm-sky-mid)" />
        <stop offset="1" stop-color="var(--wm-sky-low)" />
      </linearGradient>
      <rect x={-FAR} y={-FAR} width={2 * FAR} height={2 * FAR} fill="url(#wm-sky)" />
      <circle cx="-175" cy="-165" r="62" fill="var(--sun)" opacity=".25" />
      <circle cx="-175" cy="-165" r="40" fill="var(--sun)" />
      <Cloud x={-110} y={-180} size={1} />
      <Cloud x={190} y={-300} size={1.2} />
      <Cloud x={-90} y={-380} size={0.8} />
      <Cloud x={470} y={-190} size={1} />
      <path
        d={`M${-FAR} -30l900-90 130-50 110 60 110-70 90 70 80-25 100 60 230-60 70-45 90 70 90-50 120 70 130-40L${FAR} 0v600H${-FAR}z`}
        fill="var(--wm-range)"
      />
      <path
        d="M-300 10l120-70 50-10 70-85 30-10 45-62h30l40 60 30 12 65 85 50 20 90 60v600h-620z"
        fill="var(--wm-peak)"
      />
      <path d="M45-227l40 60 30 12 65 85 50 20 90 60H70l30-70-50-60 14-45z" fill="var(--wm-peak-shade)" />
      <path
        d="M15-227h30l40 60 30 12 22 29-38-10-12 22-30-30-22 34-20-36-34 22-4-24-57 20 20-23 30-10z"
        fill="var(--wm-snow)"
      />
      <g stroke={INK} stroke-opacity=".5" stroke-width="1.5" fill="#e9b455">
        <path d="M26-227v-10h8v10zM21-237v-26q9-9 18 0v26zM21-246h18" />
      </g>
      <g fill="var(--wm-snow)" opacity=".75">
        <circle cx="47" cy="-258" r="6" />
        <circle cx="61" cy="-268" r="10" />
        <circle cx="82" cy="-277" r="14" />
      </g>
    </g>
  );
}

/** The dam's face, with the bridge along its top. */
export function Dam({ width, height }: { width: number; height: number }) {
  const bays = Math.ceil(width / (3 * CELL));
  const bay = width / bays;
  const arch = (left: number) =>
    `M${left + 16} 200V${58 - height}a${bay / 2 - 16} 36 0 0 1 ${bay - 32} 0V200z`;
  const courses = Array.from({ length: height / 20 }, (_, course) => `M-40 ${-course * 20}H${width + 40}`);
  return (
    <>
      <rect x="-40" y={-height} width={width + 80} height={height + 200} fill="var(--wm-dam)" />
      <path
        d={Array.from({ length: bays }, (_, place) => arch(place * bay)).join("")}
        fill="var(--wm-dam-shade)"
      />
      {Array.from(
        { length: bays },
        (_, place) => (
          <g key={place} transform={`translate(${(place + 0.5) * bay} ${58 - height})`}>
            <circle r="11" fill="var(--wm-rail)" opacity=".45" />
            <path d={`M-9 3h18l5 ${height}h-28z`} fill="var(--wm-spill)" />
            <path
              d={`M-4 8l-3 ${height}M4 30l3 ${height}`}
              stroke="#fff"
              stroke-opacity=".35"
              stroke-width="2"
              stroke-dasharray="22 26"
            />
          </g>
        ),
      )}
      <path d={courses.join("")} stroke="var(--wm-dam)" stroke-opacity=".6" />
      <path d={`M-40 ${-height - 13}H${width + 40}`} stroke="var(--wm-rail)" stroke-width="2" />
      <path
        d={`M-40 ${-height - 6}H${width + 40}`}
        stroke="var(--wm-rail)"
        stroke-width="13"
        stroke-dasharray="2 11.33"
      />
    </>
  );
}

/** A canyon wall, from its lip at the origin outwards to the right. */
export function Cliff() {
  return (
    <>
      {[[150, -14, 1.2], [182, -22, 0.9], [235, -30, 1.4], [300, -36, 1], [350, -44, 1.3]].map((
        [x, y, size],
      ) => <Pine key={x} x={x} y={y} size={size} />)}
      <path d={`M0 0h120l40-16 90-14 110-16L${FAR} -90V${FAR}H0z`} fill="var(--wm-rock)" />
      <path
        d={`M0 50l150 8 90-20L${FAR} 20v34L250 72l-90 14L0 74zM0 150l130-8 120 16L${FAR} 130v50l-1340 8-130-14L0 186zM0 250l170 10 100-14L${FAR} 260v30L0 284z`}
        fill="var(--wm-rock-shade)"
      />
      <path
        d={`M0 0h120l40-16 90-14 110-16L${FAR} -90`}
        fill="none"
        stroke="var(--wm-grass)"
        stroke-width="7"
      />
    </>
  );
}

/** Water from its surface at the origin downwards. */
export function Water() {
  const waves = (y: number) => `M${-FAR} ${y}q10-5 20 0${"t20 0".repeat(FAR / 10)}`;
  return (
    <>
      <linearGradient id="wm-water" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="90">
        <stop stop-color="var(--wm-water)" stop-opacity=".8" />
        <stop offset="1" stop-color="var(--wm-deep)" stop-opacity=".97" />
      </linearGradient>
      <path d={`${waves(1)}V${FAR}H${-FAR}z`} fill="url(#wm-water)" />
      <path d={waves(1)} fill="none" stroke="#e3f6ff" stroke-width="2.5" />
      <path
        d={waves(50)}
        fill="none"
        stroke="#e3f6ff"
        stroke-opacity=".25"
        stroke-width="2"
        stroke-dasharray="42 85"
      />
    </>
  );
}

export function Whirl({ radius }: { radius: number }) {
  return (
    <g fill="none" stroke="#e3f6ff" stroke-linecap="round">
      <ellipse rx={radius} ry="19" fill="#0b2f57" stroke="none" opacity=".75" />
      {[1, 0.72, 0.44].map((part, ring) => (
        <ellipse
          key={ring}
          cy={ring * 2}
          rx={radius * part}
          ry={19 * part}
          pathLength="100"
          stroke-width={2.5 - ring / 2}
          stroke-dasharray="36 14"
          stroke-dashoffset={ring * 19}
          opacity={0.85 - ring / 5}
        />
      ))}
    </g>
  );
}
