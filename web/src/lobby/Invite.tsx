import "./lobby.css";
import { useRef } from "preact/hooks";
import { api, tableApi } from "../api/http.ts";
import { hostKey, server } from "../app/server.ts";
import { complain, toast } from "../app/Toast.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";

/** Drawn here, because a seat's link must not travel to the server in an address. */
function QrCode({ text }: { text: string }) {
  const { value: code } = useLoaded(async () => (await import("uqr")).encode(text, { border: 3 }), [text]);
  const squares = code?.data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  const size = code?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares?.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

function ShareLink({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    // Plain HTTP has no clipboard object, but the older command works there.
    const copied = document.execCommand("copy") || await navigator.clipboard?.writeText(url).then(() => true);
    toast(copied ? "Link copied." : "The link is selected: copy it from there.");
  };
  return (
    <>
      <QrCode text={url} />
      <div class="row">
        <input
          ref={field}
          readOnly
          value={url}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon="link" onClick={() => copy().catch(complain)}>Copy</Button>
      </div>
    </>
  );
}

interface Props {
  id: string;
  /** Gives this seat's link instead. */
  token?: string;
  /** It is read from across the room. */
  poster?: boolean;
}

/** The table's link. It offers to open the local network when no link would work. */
export function Invite({ id, token, poster }: Props) {
  const { value, error } = useLoaded(() => tableApi(id).invitation(), [id, useStore(server)]);
  const key = hostKey();
  if (error) return <p class="problem" role="alert">{error.message}</p>;
  if (!value) return null;
  if (value.url && poster) {
    return (
      <>
        <QrCode text={value.url} />
        <p class="poster-link">{value.url}</p>
      </>
    );
  }
  if (value.url) {
    return (
      <ShareLink
        url={token ? `${value.url}#${token}` : value.url}
        label={token ? "Your seat’s link" : "Invitation link"}
      />
    );
  }
  if (!key) return <p>Only this computer can reach the table. The host can open it to the local network.</p>;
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
