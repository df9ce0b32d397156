/** The packs on offer in a set-up: the game's own, and those that this device keeps. */
import type { GameEntry } from "../api/schema.ts";
import { address, Link } from "../app/router.tsx";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { loadPacks, nameOf } from "../device/packs.ts";
import { Choice } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { bench } from "../workshop/api.ts";
import type { Draft } from "./draft.ts";

interface Props {
  game: GameEntry;
  pack: Draft["pack"];
  onChange(pack: Draft["pack"]): void;
}

export function PackChoice({ game, pack, onChange }: Props) {
  const kept = (useLoaded(loadPacks, []).value ?? []).filter((each) => each.game === game.id);
  const ours = game.packs.find(({ text }) => text === pack?.text);
  const choose = async (id: string) => {
    const own = kept.find((each) => each.id === id);
    if (!own) return onChange(game.packs.find(({ name }) => name === id) ?? null);
    onChange({ name: nameOf(own), kept: { id, data: (await bench.pack(own)).pack } });
  };
  const offered = game.packs.length + kept.length > 0;
  return (
    <>
      {offered && (
        <Choice
          label="Pack"
          help={pack?.kept ? "Yours, from the workshop." : ours?.help}
          value={pack?.kept?.id ?? ours?.name ?? ""}
          choices={[
            ["", "Standard"],
            ...game.packs.map(({ name }): [string, string] => [name, name]),
            ...kept.map((own): [string, string] => [own.id, nameOf(own)]),
          ]}
          onChange={(id) => choose(id).catch(complain)}
        />
      )}
      {/* From a table, the way there would leave it. */}
      {address.value.pathname === "/" && (
        <Link to="/?workshop" class="btn">
          <Icon name="cards" size={18} /> Make a pack in the workshop
        </Link>
      )}
    </>
  );
}
