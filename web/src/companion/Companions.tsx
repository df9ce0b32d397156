/** The companions: their list at `?companion`, and each at `?companion=GAME`. */
import { api } from "../api/calls.ts";
import type { CompanionEntry } from "../api/schema.ts";
import { Loading } from "../app/Notice.tsx";
import { address, Link } from "../app/router.tsx";
import { RulesLayer, searchRules } from "../app/RulesSheet.tsx";
import { Cover } from "../home/Cover.tsx";
import { Hero } from "../home/Hero.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { CompanionPage } from "./CompanionPage.tsx";
import { saves } from "./saves.ts";
import { Unreachable } from "./Unreachable.tsx";
import "./companion.css";

function List({ entries }: { entries: CompanionEntry[] }) {
  const saved = useStore(saves);
  useTitle("Companions · Sundown");
  return (
    <div class="home co-home">
      <header class="hero night">
        <Hero />
        <div class="hero-title">
          <h1>Companions</h1>
          <p>For the real box on your table</p>
        </div>
      </header>
      <main>
        <Button icon="search" look="primary" onClick={searchRules}>Search the rules</Button>
        <ul class="co-list">
          {entries.map(({ game, game_title, title, tagline }) => (
            <li key={game} class="panel">
              <Link to={`?companion=${game}`}>
                <Cover game={game} />
                <span>
                  <span class="heading">{game_title}</span>
                  <h2>{title}</h2>
                  <span class="small">{tagline}</span>
                </span>
                {saved[game]?.playing && <span class="chip printed">Resume</span>}
              </Link>
            </li>
          ))}
        </ul>
      </main>
      <footer class="credits">
        <Link to="/" class="btn">Back to the games</Link>
      </footer>
      <RulesLayer />
    </div>
  );
}

export default function Companions() {
  const game = useStore(address).searchParams.get("companion");
  const { value, error } = useLoaded(api.companions, []);
  if (error) return <Unreachable error={error} />;
  if (!value) return <Loading />;
  const entry = value.companions.find((entry) => entry.game === game);
  return entry ? <CompanionPage key={game} entry={entry} /> : <List entries={value.companions} />;
}
