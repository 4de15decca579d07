import type { ServerResponse } from 'node:http';

/** 1.6 Mbit/s. */
export const BYTES_PER_MS = 200;
export const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1400;

/** Sends each answer a round trip late, and shares the link's speed evenly among those under way. */
export class SlowLink {
  bytesSent = 0;
  private readonly underWay: { response: ServerResponse; rest: Buffer }[] = [];
  /** When the link will have carried all that it has been given. */
  private freeAt = 0;

  readonly send = (response: ServerResponse, body: Buffer): void => {
    setTimeout(() => {
      if (this.underWay.push({ response, rest: body }) > 1) return;
      this.freeAt = Math.max(this.freeAt, performance.now());
      this.sendWhatIsDue();
    }, ROUND_TRIP_MS);
  };

  private sendWhatIsDue(): void {
    while (this.underWay.length > 0 && this.freeAt <= performance.now()) {
      const [{ response, rest }] = this.underWay.splice(0, 1);
      const packet = rest.subarray(0, PACKET_BYTES);
      response.write(packet);
      this.bytesSent += packet.length;
      this.freeAt += packet.length / BYTES_PER_MS;
      if (packet.length === rest.length) response.end();
      else this.underWay.push({ response, rest: rest.subarray(PACKET_BYTES) });
    }
    if (this.underWay.length > 0) setTimeout(() => this.sendWhatIsDue(), 2);
  }
}
