import { useState } from "preact/hooks";
import { Link } from "../app/router.tsx";
import { gameEntry, gameTitle, isGuest } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { saveFile } from "../ui/files.tsx";
import { Section, stored } from "./Page.tsx";
import { finishText, MARKS, type Played, won } from "./tally.ts";
import { dayText, lineUpText } from "./words.ts";

const AT_FIRST = 5, AT_ONCE = 25;

/** A public server opens records for its host alone, so a guest is sent to the game's table. */
export function replayPath({ id, table, round, seat }: Played, from: string): string {
  return isGuest()
    ? `/t/${table}?replay=${round}&seat=${seat}`
    : `/?history=${from}&played=${encodeURIComponent(id)}`;
}

interface Props {
  /** Whether each names its game. */
  titled?: boolean;
  onChange(): void;
}

function Row({ game, titled, onChange }: Props & { game: Played }) {
  const [asking, setAsking] = useState(false);
  const path = replayPath(game, titled ? "" : game.game);
  const save = async () => {
    const record = await stored((stores) => stores.get("records", game.id));
    if (record) saveFile(`sundown-${game.game}.json`, record.text);
  };
  const remove = () =>
    stored(async (stores) => {
      await stores.delete("games", game.id);
      await stores.delete("records", game.id);
    }).then(onChange);
  return (
    <li>
      <div>
        <b>
          {won(game) && <Icon name="trophy" size={15} />} {titled && `${gameTitle(game.game)}: `}
          {finishText(game)}
        </b>
        <small class="muted">{lineUpText(game.rivals, game.scores.length)} · {dayText(game.finished)}</small>
        {game.daily && <span class="chip printed">Daily deal</span>}
        {game.marks.map((mark) => <span key={mark} class="chip">{MARKS[mark] ?? mark}</span>)}
      </div>
      <div class="row">
        <Link to={path} class="btn">Replay</Link>
        {gameEntry(game.game)?.has_review && <Link to={`${path}&review`} class="btn">Review</Link>}
        <IconButton icon="download" label="Save the record" onClick={() => save().catch(complain)} />
        <IconButton icon="trash" label="Delete this game" onClick={() => setAsking(true)} />
      </div>
      {asking && (
        <Confirm
          verb="Delete"
          title="Delete this game?"
          onYes={() => remove().catch(complain)}
          onClose={() => setAsking(false)}
        >
          It leaves your history and its figures, with its record.
        </Confirm>
      )}
    </li>
  );
}

export function GameList({ games, ...rest }: Props & { games: Played[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  if (!games.length) return null;
  return (
    <Section title="Latest games">
      <ul class="ledger-games">
        {games.slice(-shown).reverse().map((game) => <Row key={game.id} game={game} {...rest} />)}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + AT_ONCE)}>Show earlier games</Button>}
    </Section>
  );
}
