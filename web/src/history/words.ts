import { capital } from "../app/Notice.tsx";
import { botLabel } from "../app/server.ts";

const RIVALS: Record<string, string> = { people: "People", mixed: "Mixed bots", solo: "Solo" };

export function rivalsText(rivals: string): string {
  return RIVALS[rivals] ?? (rivals.includes(":") ? capital(rivals) : botLabel(rivals).replace(/ bot$/, ""));
}

export function lineUpText(rivals: string, players: number): string {
  return rivalsText(rivals) + (players > 1 ? `, ${players} players` : "");
}

export function dayText(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

export const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
