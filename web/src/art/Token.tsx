import { INK, Picture, type Placed } from "./Picture.tsx";

const SHINE = { fill: "none", stroke: "#fff", "stroke-opacity": 0.6 };
const POINTS = [0, 60, 120, 180, 240, 300];

const TOKENS = {
  coin: () => (
    <>
      <circle cx="24" cy="24" r="20" fill="#f6b93b" />
      <circle cx="24" cy="24" r="15" fill="#ffd668" stroke="#b47a1c" />
      <path d="M9 18a16 16 0 0 1 10-9" {...SHINE} />
    </>
  ),
  purse: () => (
    <>
      <path d="M19 14l-5-9q5 2 10-1q5 3 10 1l-5 9z" fill="#d9ad66" />
      <path d="M19 14Q5 23 5 35q0 10 19 10t19-10q0-12-14-21z" fill="#e9c888" />
      <rect x="16" y="12" width="16" height="4.5" rx="2" fill="#ad3a20" />
    </>
  ),
  gem: () => (
    <>
      <path d="M13 8h22l10 12-21 23L3 20z" fill="#d92f4b" />
      <path d="M15 20l9-12 9 12-9 23z" fill="#f77a86" stroke-width="1" />
      <path d="M3 20h42M13 8l2 12M35 8l-2 12" fill="none" stroke-width="1" />
    </>
  ),
  strongbox: () => (
    <>
      <path d="M18 12V7h12v5" fill="none" stroke-width="3" />
      <rect x="3" y="12" width="42" height="30" rx="4" fill="#3f6b55" />
      <path d="M9 12h5v30H9zM34 12h5v30h-5z" fill="#e0a83a" stroke-width="1.2" />
      <path d="M3 22h42" />
      <rect x="19" y="18" width="10" height="12" rx="2" fill="#ffd668" />
      <path d="M24 23v3" />
    </>
  ),
  bullet: () => (
    <g transform="rotate(35 24 24)">
      <path d="M17 18q0-11 7-16q7 5 7 16z" fill="#c9744a" />
      <path d="M16 18h16v23H16zM14 41h20v4H14z" fill="#f0bd4c" />
      <path d="M20 22v15" {...SHINE} />
    </g>
  ),
  badge: () => (
    <>
      <path d="M24 4l6 10h11.3L35.5 24l5.8 10H30l-6 10-6-10H6.7l5.8-10-5.8-10H18z" fill="#f6b93b" />
      {POINTS.map((turn) => (
        <circle key={turn} cx="24" cy="4" r="2.8" fill="#ffd668" transform={`rotate(${turn} 24 24)`} />
      ))}
      <circle cx="24" cy="24" r="7" fill="#ffe39a" stroke="#a56d15" />
    </>
  ),
  dynamite: () => (
    <g transform="rotate(20 24 24)">
      <path d="M24 14q-1-8 7-9" fill="none" />
      <path d="M11 15h9v29h-9zM28 15h9v29h-9zM19.5 13h9v33h-9z" fill="#d2402a" />
      <path d="M10 26h28v6H10z" fill="#ecd5a4" />
      <path d="M33-1l1.5 4 4.5 1-4 2.5v4l-3-3-4 1 2-4-2-3z" fill="#ffd23c" stroke="#ec7a35" />
    </g>
  ),
  revolver: () => (
    <>
      <path d="M16 26q0 7 6 6t3-7M11 16l-4-5" fill="none" stroke-width="2.4" />
      <path d="M27 15h16v-2h3v8H27z" fill="#aeb4bb" />
      <path d="M8 21q2-7 8-7h13v12H14z" fill="#7d838f" />
      <path d="M8 21l8 5q-4 5-3 13H2q0-11 6-18z" fill="#9a5a2e" />
      <rect x="17" y="15" width="10" height="9" rx="2" fill="#d5d9dd" />
      <path d="M20 19.5h7" stroke-width="1.2" />
    </>
  ),
  fist: () => (
    <>
      <path d="M2 17h9v18H2z" fill="#2f5c94" />
      <path d="M11 18q5-8 14-8h14q6 1 5 7q3 4 0 8q2 4-1 7q0 7-7 7H22q-7-1-11-6z" fill="#eab384" />
      <path d="M34 17h10M35 25h9M33 32h10M22 19q11-1 10 5q-1 4-11 4" fill="none" stroke-width="1.6" />
    </>
  ),
  padlock: () => (
    <>
      <path d="M11 23v-7a13 13 0 0 1 26 0v7h-6v-7a7 7 0 0 0-14 0v7z" fill="#aeb4bb" />
      <path d="M7 21h34v12q0 12-17 12T7 33z" fill="#d79f35" />
      <path d="M22.5 33a3.5 3.5 0 1 1 3 0l1 6h-5z" fill={INK} stroke="none" />
    </>
  ),
  horseshoe: () => (
    <>
      <path
        d="M9 5h11v5q-6 8-6 15a10 10 0 0 0 20 0q0-7-6-15V5h11v5h-2q6 8 6 16a19 18 0 0 1-38 0q0-8 6-16H9z"
        fill="#aeb4bb"
      />
      <path d="M11 19v.1M10 28v.1M15 36v.1M37 19v.1M38 28v.1M33 36v.1" stroke-width="2.5" />
    </>
  ),
  nugget: () => (
    <>
      <path d="M5 30l7-15 14-7 14 8 4 16-10 9H14z" fill="#f6b93b" />
      <path d="M12 15l10 8 18-7M22 23l-2 11-6 7M20 34l24-2" fill="none" stroke="#a56d15" stroke-width="1.3" />
    </>
  ),
  burst: () => (
    <>
      <path
        d="M24 1l5 12 12-7-4 13 10 5-11 5 6 13-13-6-5 11-5-11-13 6 6-13-11-5 11-5L6 6l13 7z"
        fill="#ec7a35"
      />
      <path d="M24 12l3 8 9 0-6 6 3 8-9-4-8 4 3-8-7-6h9z" fill="#ffe27a" stroke="none" />
    </>
  ),
};

export type TokenKind = keyof typeof TOKENS;

/** A painted piece, with an optional value written on it. */
export function Token({ kind, value, size = 32, ...placed }: Placed & {
  kind: TokenKind;
  value?: string | number;
}) {
  const text = String(value ?? (kind === "coin" || kind === "purse" ? "$" : ""));
  return (
    <Picture box={[48, 48]} size={size} {...placed}>
      <g stroke={INK} stroke-width="2">{TOKENS[kind]()}</g>
      {text && (
        <text
          x="24"
          y={kind === "purse" || kind === "strongbox" ? 38 : 31}
          text-anchor="middle"
          font-size={text.length > 3 ? 14 : text.length > 2 ? 17 : 21}
          font-weight="900"
          fill={INK}
          stroke="#fff3d0"
          stroke-width="3"
          paint-order="stroke"
        >
          {text}
        </text>
      )}
    </Picture>
  );
}
