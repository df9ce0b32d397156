import { Component, type ComponentChildren } from "preact";
import type { AnyBoard, AnyBoardProps } from "../board.ts";
import { loadBoard } from "../games/registry.ts";
import { useLoaded } from "../ui/hooks.ts";
import { plainBoard } from "./PlainBoard.tsx";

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

export function BoardBox({ board, props }: { board: AnyBoard; props: AnyBoardProps }) {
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
