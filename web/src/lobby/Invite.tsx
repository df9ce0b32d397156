import "./lobby.css";
import { useRef } from "preact/hooks";
import { api, tableApi } from "../api/calls.ts";
import { hostKey, server } from "../app/server.ts";
import { complain, toast } from "../app/Toast.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { NeedsServer } from "./Hosting.tsx";

interface Link {
  id: string;
  token?: string;
  url: string;
}

function QrCode({ id, token, url }: Link) {
  const { value: code } = useLoaded(() => tableApi(id, token).qrCode(), [url, token]);
  const squares = code?.rows.flatMap((row, y) =>
    [...row].map((square, x) => square === "1" ? `M${x} ${y}h1v1h-1z` : "")
  );
  const size = code?.rows.length ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares?.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

function ShareLink({ id, token, url }: Link) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    // Plain HTTP has no clipboard object, but the older command works there.
    const copied = document.execCommand("copy") || await navigator.clipboard?.writeText(url).then(() => true);
    toast(copied ? "Link copied." : "The link is selected: copy it from there.");
  };
  return (
    <>
      <QrCode id={id} token={token} url={url} />
      <div class="row">
        <input
          ref={field}
          readOnly
          value={token ? `${url}#move=${token}` : url}
          aria-label={token ? "Your seat’s link" : "Invitation link"}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon="link" onClick={() => copy().catch(complain)}>Copy</Button>
      </div>
    </>
  );
}

interface Props {
  id: string;
  /** Gives the link that moves this seat instead. */
  token?: string;
  /** It is read from across the room. */
  poster?: boolean;
}

/** The table's link. It offers to open the local network when no link would work. */
export function Invite(props: Props) {
  return server.value?.guests === false ? <NeedsServer /> : <Invitation {...props} />;
}

function Invitation({ id, token, poster }: Props) {
  const { value, error } = useLoaded(() => tableApi(id).invitation(), [id, useStore(server)]);
  const key = hostKey();
  if (error) return <p class="problem" role="alert">{error.message}</p>;
  if (!value) return null;
  if (value.url && poster) {
    return (
      <>
        <QrCode id={id} url={value.url} />
        <p class="poster-link">{value.url}</p>
      </>
    );
  }
  if (value.url) return <ShareLink id={id} token={token} url={value.url} />;
  if (!key) {
    return (
      <p>
        Only this computer can reach the table. To invite friends, open the host’s link, which Sundown printed
        when it started, and come back here.
      </p>
    );
  }
  return (
    <>
      <p>So far only this computer can reach the table. Open it to the phones and laptops on your network:</p>
      <Button
        look="primary"
        icon="people"
        onClick={() => api.openNetwork(key).then((info) => server.set(info), complain)}
      >
        {token ? "Open to my network" : "Invite friends"}
      </Button>
    </>
  );
}
