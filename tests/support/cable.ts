import type { Page, WebSocketRoute } from "@playwright/test";

/** Sits between a page and the relay, to cut or delay the socket, or change what the page says. */
export class Cable {
  /** Applied to each message from the page. */
  tamper = (message: string) => message;
  private sockets: WebSocketRoute[] = [];
  private trap?: { from: "page" | "relay"; pattern: RegExp };
  private refusal?: { pattern: RegExp; code: string };
  private held?: (() => void)[];
  cuts = 0;

  static async on(page: Page) {
    const cable = new Cable();
    await page.routeWebSocket(/\/ws\//, (client) => {
      const relay = client.connectToServer();
      cable.sockets = [client, relay];
      client.onMessage(
        (text) => cable.passes("page", client, `${text}`) && relay.send(cable.tamper(`${text}`)),
      );
      relay.onMessage((text) => {
        const deliver = () => cable.passes("relay", client, `${text}`) && client.send(text);
        if (cable.held) cable.held.push(deliver);
        else deliver();
      });
    });
    return cable;
  }

  cut() {
    this.cuts += 1;
    for (const socket of this.sockets.splice(0)) socket.close();
  }

  /** Holds the relay's messages back while `act` runs, and then lets them all through. */
  async delaying(act: () => Promise<void>) {
    this.held = [];
    await act();
    for (const deliver of this.held) deliver();
    this.held = undefined;
  }

  /** Loses the next such message, and the socket with it. */
  cutAt(from: "page" | "relay", pattern: RegExp) {
    this.trap = { from, pattern };
  }

  /** Answers the page's next such message as a relay that refuses it would. */
  refuseOnce(pattern: RegExp, code: string) {
    this.refusal = { pattern, code };
  }

  private passes(from: string, client: WebSocketRoute, text: string) {
    if (from === "page" && this.refusal?.pattern.test(text)) {
      client.send(JSON.stringify({ type: "error", code: this.refusal.code, message: "Refused." }));
      this.refusal = undefined;
      return false;
    }
    if (this.trap?.from === from && this.trap.pattern.test(text)) {
      this.trap = undefined;
      this.cut();
    }
    return this.sockets.includes(client);
  }
}
