/** The common pile, spread out from its oldest card to its newest. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, Explain, Icon, useSize } from "../../kit.ts";
import { ActionCard } from "./art/ActionCard.tsx";
import { Mug } from "./art/Actor.tsx";
import { CARD_ICONS } from "./art/glyphs.tsx";
import { paints } from "./cast.ts";
import { aboutCard } from "./lore.ts";
import { banditsOf, isAutoma, nameOf } from "./reading.ts";
import type { View } from "./types.ts";

function Laid({ view, index }: { view: View; index: number }) {
  const laid = view.pile[index];
  const { card, bandit } = laid.card ? laid : view.you?.face_down.find((own) => own.index === index) ?? laid;
  const who = nameOf(view, bandit ?? banditsOf(view, laid.player)[0]);
  const owner = bandit === null ? view.players[laid.player].name : who;
  const about = card
    ? aboutCard(card, isAutoma(view, laid.player))
    : { title: "face down", text: "It is turned up when the pile plays out.", rule: "CE-76" };
  const title = `${owner}: ${about.title}${card && !laid.card ? ", face down" : ""}`;
  return (
    <li class={classes(view.pile[index - 1]?.turn < laid.turn && "new-turn")}>
      <Explain
        {...about}
        title={title}
        label={title}
        art={card && <ActionCard card={card} who={who} />}
        class={classes(
          "ce-laid",
          !laid.card && "down",
          index === view.resolving && "now",
          index < (view.resolving ?? 0) && "done",
        )}
        style={paints(who)}
      >
        <Mug who={who} size={26} />
        <Icon name={card ? CARD_ICONS[card] : "hidden"} size={20} />
      </Explain>
    </li>
  );
}

export function Pile({ view }: { view: View }) {
  const ref = useRef<HTMLOListElement>(null);
  const [frame, { width }] = useSize();
  const newest = Math.min(view.resolving ?? Infinity, view.pile.length - 1);
  useLayoutEffect(() => {
    const list = ref.current!;
    const card = list.children[newest] as HTMLElement | undefined;
    if (card) {
      list.scrollTo({
        left: card.offsetLeft - list.clientWidth / 3,
        top: card.offsetTop - (view.resolving === null ? list.clientHeight / 2 : 2),
      });
    }
  }, [newest, view.resolving, width]);
  return (
    <div ref={frame} class="ce-pile">
      <Explain
        class="ce-pile-name"
        title="The common pile"
        text="Cards wait here until planning ends. Then they play out from left to right, and only then do you choose directions and targets."
        rule={["CE-28", "CE-29"]}
      >
        Pile <b>{view.pile.length}</b>
      </Explain>
      <ol ref={ref} aria-label="The common pile, oldest first">
        {view.pile.map((_, index) => (
          <Laid
            key={`${view.round.number}.${index}`}
            view={view}
            index={index}
          />
        ))}
        {!view.pile.length && <li class="ce-pile-empty">Cards wait here, then play out in order.</li>}
      </ol>
    </div>
  );
}
