import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect } from "@playwright/test";

/** The other end of a TCP game. It shares no code with Pegboard, and checks every byte. */
export class Peer {
  private readonly server = createServer((socket) => this.take(socket));
  private socket?: Socket;
  private unread = "";

  /** On IPv4 only. Gives the port. */
  async listen() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  async call(address: string) {
    const [host, port] = address.split(":");
    await once(this.take(connect(Number(port), host)), "connect");
  }

  send(text: string) {
    this.socket?.write(text, "latin1");
  }

  /** The next bytes are exactly these. */
  async receives(text: string) {
    await expect.poll(() => this.unread.slice(0, text.length), { intervals: [5] }).toBe(text);
    this.unread = this.unread.slice(text.length);
  }

  /** Until the other end has closed the connection that is open now. */
  async isLeft() {
    const socket = this.socket;
    await expect.poll(() => socket?.closed).toBe(true);
  }

  /** Closes, and checks that nothing else was sent. */
  async hangUp() {
    if (this.socket && !this.socket.closed) await once(this.socket.end(), "close");
    expect(this.unread).toBe("");
  }

  stop() {
    this.socket?.destroy();
    this.server.close();
  }

  private take(socket: Socket) {
    this.socket = socket.setNoDelay().setEncoding("latin1");
    return socket.on("error", socket.destroy).on("data", (data) => {
      this.unread += data;
    });
  }
}

/** For a program that has to be told its port before it starts. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
