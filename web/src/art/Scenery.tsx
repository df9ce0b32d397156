import { useId } from "preact/hooks";
import { Picture, type Placed } from "./Picture.tsx";

export function Cactus({ colour = "#3d4a2c", size = 60, ...placed }: Placed & { colour?: string }) {
  return (
    <Picture box={[40, 60]} size={size} {...placed}>
      <g fill="none" stroke={colour}>
        <path d="M20 57V5" stroke-width="8" />
        <path d="M6 21v9q0 8 12 8M34 13v9q0 8-12 8" stroke-width="6" />
      </g>
    </Picture>
  );
}

interface DesertProps {
  width: number;
  height: number;
  /** Where the ground begins. Default: three quarters down. */
  horizon?: number;
  /** How far across the sun sets, from 0 to 1. */
  sun?: number;
}

/** Sky, sun, mesas and ground in the theme's colours, to go first inside an `<svg>` of this size. */
export function Desert({ width, height, horizon = height * 0.75, sun = 0.68 }: DesertProps) {
  const sky = useId();
  const radius = Math.min(width, horizon * 1.6) * 0.16;
  const across = `translate(0 ${horizon + 0.5}) scale(${width / 400} ${
    Math.min(horizon / 150, width / 300)
  })`;
  return (
    <g>
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="var(--sky-top)" />
        <stop offset=".55" stop-color="var(--sky-mid)" />
        <stop offset="1" stop-color="var(--sky-low)" />
      </linearGradient>
      <rect width={width} height={horizon + 1} fill={`url(#${sky})`} />
      {[1.7, 1.3, 1].map((halo) => (
        <circle
          key={halo}
          cx={width * sun}
          cy={horizon - radius * 0.8}
          r={radius * halo}
          fill="var(--sun)"
          opacity={halo === 1 ? 1 : 0.14}
        />
      ))}
      <g transform={across}>
        <path
          d="M0 0v-16l40-4 14-8 4-16h34l5 17 22 11 50 4 14-8 2-10h14l3 11 20 11 90 1 20-10 4-15h28l4 14 32 10V0z"
          fill="var(--mesa-far)"
        />
        <path
          d="M0 0v-52h22l4 22 5 2 1-16h5l2 20 30 16 90 5 150-1 40-8 14-9 3-32h7l2 16h4l2-22h19V0z"
          fill="var(--mesa-near)"
        />
      </g>
      <rect y={horizon} width={width} height={height - horizon} fill="var(--ground)" />
    </g>
  );
}
