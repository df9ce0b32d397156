import type { ComponentChildren } from "preact";
import { usualBot } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import type { Seat } from "../board.ts";
import { Button } from "../ui/fields.tsx";
import { Avatar, type Company } from "./Avatar.tsx";
import { apiOf, type Visit } from "./visit.ts";

interface Props {
  company: Company;
  /** In real time every seat is always deciding, so it goes without saying. */
  live: boolean;
  extra?(seat: Seat): ComponentChildren;
}

export function Seats({ company, live, extra }: Props) {
  return (
    <ul class="seats" aria-label="Players">
      {company.seats.map((player) => {
        const { seat, name, role, acting, away } = player;
        const notes = [role !== name && name, seat === company.seat && "you", away && "away"];
        return (
          <li key={seat}>
            <Avatar company={company} seat={seat} />
            <span class="who">
              <b>{role || name}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
            </span>
            {acting && !live && <small class="deciding">deciding</small>}
            {extra?.(player)}
          </li>
        );
      })}
    </ul>
  );
}

/** Hands a person's seat to a bot, or back. */
export function StandIn({ visit, seat }: { visit: Visit; seat: number }) {
  const { table, host } = visit;
  const { kind, bot, name, resigned } = table.seats[seat];
  const api = apiOf(visit, (person) => person.seat === seat) ?? host;
  if (resigned) return <small>resigned</small>;
  if (kind !== "human" || table.result) return null;
  if (!api) return bot ? <small>a bot stands in</small> : null;
  const change = (player: string) => api.setPlayer(seat, player).catch(complain);
  return bot
    ? (
      <Button icon="person" label={`Give back ${name}’s seat`} onClick={() => change("human")}>
        Give back
      </Button>
    )
    : (
      <Button icon="bot" label={`To a bot: ${name}’s seat`} onClick={() => change(usualBot(table.game))}>
        To a bot
      </Button>
    );
}
