// Who sits where and by which rules, before a table exists and in its lobby.

import type { Change, Choices, SeatChoice, SeatState } from "../../net/protocol.js";
import type { Box } from "../../net/registry.js";

/** In set-up every seat is this device's. */
export type Seat = SeatChoice & Partial<SeatState>;

export type Agreed = Omit<Choices, "seats" | "auto" | "board"> & { seats: Seat[] };

/** Taps can outrun the answers, so a wish may wait to be worked out from the choices as they are by then. */
export type Wish = Change | ((choices: Agreed) => Change | undefined);

export interface Form {
  box: Box;
  choices: Agreed;
  /** Whether this device is the big screen, which takes no seat. */
  onBigScreen: boolean;
  /** Whether a seat can be kept for someone on another device. */
  friends: boolean;
  change(wish: Wish): void;
}
