/** Both totals, who is ahead, and what else counts at the battlefield. */
import { classes, Explain, Icon } from "../../kit.ts";
import { Back, Firepower } from "./cards.tsx";
import { ABOUT_STEPS, aboutHiddenAmbush, aboutPiles, aboutTotal, STEPS } from "./lore.tsx";
import { counted, GANG, isPrison, knownAmbush, knownTotal, LAW, SIDE_CLASSES, SIDES } from "./reading.ts";
import type { View } from "./schema.ts";

interface Props {
  view: View;
  field: number;
  seat: number | null;
}

const known = ({ view, field, seat }: Props, side: number) => knownTotal(view, field, side, seat);

function Side(props: Props & { side: number }) {
  const { view, field, seat, side } = props;
  const { total, unseen } = known(props, side);
  const { fire, wound, ambush } = view.fields[field];
  const { defence } = view.box.battlefields[field];
  const { hand } = view.piles[side];
  return (
    <div class={classes("rv-side", SIDE_CLASSES[side])}>
      <Explain class="rv-total" {...aboutTotal(view, field, side, seat)}>
        <span class="sr-only">The {SIDES[side]} has</span>
        <Firepower key={total} side={side} value={total} />
        <span class="rv-tag rv-who">{side === seat ? "You" : SIDES[side]}</span>
        {unseen > 0 && <span class="rv-tag">+ ?</span>}
        {side === GANG && defence > 0 && (
          <span class="rv-tag">
            <Icon name="shield" label="defence" />+{defence}
          </span>
        )}
        {side === GANG && wound > 0 && (
          <span class="rv-tag">
            <Icon name="skull" label="Wound" />−{wound}
          </span>
        )}
        {side === LAW && fire > 0 && (
          <span class="rv-tag">
            <Icon name="target" label="ambush" />+{fire}
          </span>
        )}
      </Explain>
      <Explain
        class="rv-piles"
        {...aboutPiles(view, side)}
      >
        <Back side={side} />
        <Back side={side} />
        <span class="sr-only">Cards in the {SIDES[side]}’s hand:</span>
        <b key={hand}>{hand}</b>
      </Explain>
      {side === LAW && ambush === "?" && (
        <Explain class="rv-lurking" {...aboutHiddenAmbush(view, field)}>
          <b>Ambush</b> {knownAmbush(view, field)?.name ?? "?"}
        </Explain>
      )}
    </div>
  );
}

function verdict(props: Props): [text: string, leader?: number] {
  const [gang, law] = [known(props, GANG), known(props, LAW)];
  const lead = gang.total - law.total;
  const unsure = gang.unseen || law.unseen ? " so far" : "";
  if (lead) {
    return [`${SIDES[lead > 0 ? GANG : LAW]} ahead by ${Math.abs(lead)}${unsure}`, lead > 0 ? GANG : LAW];
  }
  return [isPrison(props.view.box, props.field) ? `Level${unsure}` : "Level: no hit"];
}

function Steps({ step }: { step: number }) {
  return (
    <Explain class="rv-steps" {...ABOUT_STEPS}>
      <i class="sr-only">The Prison Phase is at step {step}.</i>
      {STEPS.map((name, at) => (
        <span key={name} class={classes(at + 1 < step && "rv-done", at + 1 === step && "rv-now")}>
          {at + 1} <small>{name}</small>
        </span>
      ))}
    </Explain>
  );
}

export function Tally(props: Props) {
  const { view: { box, marker, prison }, field } = props;
  const { name, spaces } = box.battlefields[field];
  const [text, leader] = verdict(props);
  const here = field === marker.field;
  const where = !here
    ? field < marker.field ? "Left behind" : counted(spaces, "turn")
    : marker.space < 1
    ? "Held up"
    : `Turn ${marker.space} of ${spaces}`;
  return (
    <div class="rv-tally">
      <Side {...props} side={GANG} />
      <div class="rv-sign">
        <h2>{name}</h2>
        <p>
          {!isPrison(box, field) && <span>{where}</span>}
          <b key={text} class={leader === undefined ? "" : SIDE_CLASSES[leader]}>{text}</b>
        </p>
      </div>
      <Side {...props} side={LAW} />
      {here && prison?.step && <Steps step={prison.step} />}
    </div>
  );
}
