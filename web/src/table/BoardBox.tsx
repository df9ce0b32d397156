import { Component, type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { AnyBoard, AnyBoardProps } from "../board.ts";
import { loadBoard } from "../games/registry.ts";
import { useLoaded } from "../ui/hooks.ts";
import { plainBoard } from "./PlainBoard.tsx";
import { isTimeout } from "./playback.ts";

interface GuardProps {
  fallback: ComponentChildren;
  /** The board gets another try when this changes. */
  attempt: unknown;
  children: ComponentChildren;
}

/** A fault in a board must not end the game: the plain board stands in for it. */
class Guard extends Component<GuardProps, { failedAt?: unknown }> {
  override componentDidCatch(error: unknown) {
    console.error(error);
    this.setState({ failedAt: this.props.attempt });
  }

  render() {
    return this.state.failedAt === this.props.attempt ? this.props.fallback : this.props.children;
  }
}

export function BoardBox({ board, props: given }: { board: AnyBoard; props: AnyBoardProps }) {
  // Boards know only the game's own events.
  const events = useMemo(() => given.events.filter((event) => !isTimeout(event)), [given.events]);
  const event = given.event && isTimeout(given.event) ? null : given.event;
  // Resigning stops a game short of its scoring, so the board stays as it was.
  const result = given.result?.reason === "resigned" ? null : given.result;
  const props = { ...given, events, event, result };
  return (
    <div
      class="board-box"
      style={{ "--event-ms": `${props.eventMs}ms` }}
      role="region"
      aria-label="Board"
      tabIndex={0}
    >
      <Guard attempt={props.view} fallback={<plainBoard.Board {...props} />}>
        <board.Board {...props} />
      </Guard>
    </div>
  );
}

/** A game's board, once it has loaded. */
export function useBoard(game: string | undefined): { board?: AnyBoard; error?: Error } {
  const { value, error } = useLoaded(
    async () => game ? { game, board: await loadBoard(game) ?? plainBoard } : undefined,
    [game],
  );
  return { board: value?.game === game ? value?.board : undefined, error };
}
