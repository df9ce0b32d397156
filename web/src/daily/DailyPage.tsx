/** `?daily` is today's deal, and `?daily=DATE` an earlier one. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Pass } from "../api/calls.ts";
import type { Deal } from "../api/schema.ts";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { address, go, href, Link } from "../app/router.tsx";
import { botLabel, gameEntry, gameTitle, server } from "../app/server.ts";
import { complain, toast } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { Page, Section } from "../history/Page.tsx";
import { finishText, placeOf } from "../history/tally.ts";
import { counted } from "../history/words.ts";
import { Cover } from "../home/Cover.tsx";
import { PuzzlesLink } from "../puzzles/Link.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { onTime, runUpTo, shareLine, spoken, streak, today, type Try, untilMidnight } from "./calendar.ts";
import { play, type Standing, standing } from "./tries.ts";
import { YardstickReplay, Yardsticks } from "./Yardsticks.tsx";

const DAYS_LISTED = 8;

/** It turns at midnight, or when a phone that slept through that wakes. */
function useToday(): string {
  const [, redraw] = useState({});
  useEffect(() => {
    const turn = () => redraw({});
    const timer = setTimeout(turn, untilMidnight());
    document.addEventListener("visibilitychange", turn);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", turn);
    };
  });
  return today();
}

function Share({ line, date }: { line: string; date: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  // Only the static site is at an address that every friend can open.
  const text = server.value?.guests === false
    ? `${line} ${new URL(href(`/?daily=${date}`), location.href)}`
    : line;
  const share = async () => {
    if (navigator.share) return await navigator.share({ text }).catch(() => null);
    box.current!.select();
    // Plain HTTP has no clipboard object, but the older command works there.
    toast(document.execCommand("copy") ? "Copied. Paste it to a friend." : "Copy the marked line.");
  };
  return (
    <Section title="Share it">
      <textarea ref={box} readOnly rows={text === line ? 3 : 4} aria-label="The line to share" value={text} />
      <Button look="primary" icon="link" onClick={share}>Share</Button>
    </Section>
  );
}

function stakes(date: string, first: Try | undefined, open: string | undefined): string {
  if (first?.end) return "Your first try stands. Another is for fun.";
  if (first) {
    return open === first.id
      ? "Your first try is waiting for you."
      : "Your first try was given up, so no other counts.";
  }
  return onTime({ date, started: Date.now() })
    ? "Everyone gets these cards and these bots. Only your first try counts."
    : "Only your first try counts. That day is over, so it adds nothing to your streak.";
}

function TheDeal({ deal, firsts, open, pass }: Standing & { deal: Deal }) {
  const [busy, setBusy] = useState(false);
  const { date, game, bots, seat, side } = deal, first = firsts.get(date), title = gameTitle(game);
  const rivals = counted(bots.length - 1, botLabel(bots[seat ? 0 : 1]).toLowerCase());
  const start = (pass: Pass) => {
    setBusy(true);
    play(deal, pass).catch(complain).finally(() => setBusy(false));
  };
  const days = streak(firsts);
  return (
    <>
      <section class="panel stack" aria-label="The deal">
        {!first?.end && <Cover game={game} />}
        <p class="heading">{spoken(date, { dateStyle: "full" })}</p>
        <h2>{title}</h2>
        <p>
          {side ? `You are ${side}, against` : "Against"}{" "}
          {rivals}.{!first && ` About ${gameEntry(game)?.minutes} minutes.`}
        </p>
        {first?.end && (
          <Yardsticks
            deal={deal}
            pass={pass ?? { secret: null }}
            own={finishText(first.end) + (first.end.helped ? ", with help" : "")}
          />
        )}
        <p>
          <b>
            <Icon name="sun" size={16} />{" "}
            {days ? `Your streak: ${counted(days, "day")}` : "Finish today’s deal to start a streak"}
          </b>
        </p>
        <p class="small">{stakes(date, first, open)}</p>
        {pass
          ? (
            <Button
              look={first?.end ? undefined : "primary"}
              icon="play"
              disabled={busy}
              onClick={() => start(pass)}
            >
              {open ? "Resume" : first ? "Play it again" : "Play the deal"}
            </Button>
          )
          : (
            <p class="note">
              Here the daily deal is for the host’s guests. Ask for an invitation link, and take a seat at
              that table first.
            </p>
          )}
      </section>
      {first?.end && <Share date={date} line={shareLine(title, first, runUpTo(date, firsts))} />}
      {first?.end && (
        <div class="row even">
          <Link to={`/?history=${game}`} class="btn">
            <Icon name="trophy" /> Your history
          </Link>
          <PuzzlesLink />
        </div>
      )}
    </>
  );
}

function OtherDays({ deals, firsts, now }: { deals: Deal[]; firsts: Standing["firsts"]; now: string }) {
  const [typed, setTyped] = useState("");
  const state = (one?: Try) => one?.end ? placeOf(one.end) : one ? "Not finished" : "";
  return (
    <Section title="Other days">
      <ul class="ledger-links">
        {deals.map(({ date, game }) => (
          <li key={date}>
            <Link to={date === now ? "/?daily" : `/?daily=${date}`}>
              <b>{date === now ? "Today" : spoken(date, { day: "numeric", month: "short" })}</b>
              <span>{gameTitle(game)}</span>
              <small class="muted">{state(firsts.get(date))}</small>
            </Link>
          </li>
        ))}
      </ul>
      <div class="row">
        <input
          type="date"
          aria-label="An earlier day"
          max={now}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button disabled={!typed} onClick={() => go(`/?daily=${typed}`)}>Open</Button>
      </div>
    </Section>
  );
}

function Day({ date, now }: { date: string; now: string }) {
  const { value, error } = useLoaded(
    () => Promise.all([api.deals(date, 1), api.deals(now, DAYS_LISTED), standing(date)]),
    [],
  );
  if (error) return <DeadEnd title="No daily deal" error={error.message} />;
  if (!value) return <Loading />;
  const [{ deals: [deal] }, { deals }, stands] = value;
  // A friend further east may send their link a few hours early.
  if (deal.date > now && !onTime({ date: deal.date, started: Date.now() })) {
    return <DeadEnd title="Not dealt yet" error={`That deal opens on ${spoken(deal.date)}`} />;
  }
  return (
    <Page title="Daily deal">
      <TheDeal deal={deal} {...stands} />
      <OtherDays deals={deals.filter((other) => other.date !== deal.date)} firsts={stands.firsts} now={now} />
      <p class="small muted">
        A new deal comes at your midnight. The cards follow from the date, so anyone who cares to can work
        them out: it is a game among friends, not a contest.
      </p>
    </Page>
  );
}

export default function DailyPage() {
  const { searchParams } = useStore(address), now = useToday();
  const date = searchParams.get("daily") || now, level = searchParams.get("watch");
  return level
    ? <YardstickReplay key={level} date={date} level={level} />
    : <Day key={`${date} ${now}`} date={date} now={now} />;
}
