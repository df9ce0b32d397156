/** The static site: the same page, with the tables in a worker. See docs/site.md. */
import { start } from "../app/start.tsx";
import { install } from "./install.ts";
import { keepSeats } from "./seats.ts";
import { Status } from "./Status.tsx";
import { listingEarly } from "./summaries.ts";
import { workerTransport } from "./transport.ts";

start(listingEarly(workerTransport(install())), <Status />);
keepSeats().catch(() => null); // A storage that is refused is reported when a game needs it.
