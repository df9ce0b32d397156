/** The service worker that shows turn notices. It answers no request and keeps nothing. */

addEventListener("install", () => self.skipWaiting());

addEventListener("push", (event) => {
  const { table, title, body } = event.data.json();
  const options = { body, tag: table, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openTable(id) {
  const path = `/t/${encodeURIComponent(id)}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => url === location.origin + path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
