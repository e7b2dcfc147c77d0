// The hand that shows what to do, on a toy or on the board.

import { art, set } from "./dom.js";

/** Its fingertip is on the origin, and points up. It is 60 long. */
export function pointingHand() {
  const hand = art`
    <path d="M-5 5a5 5 0 0 1 10 0v13c2-5 9-4 9 2 3-4 9-2 9 3 3-3 8-1 8 4 0 12-2 19-7 25H1C-4 46-10 39-16 31c-3-6 4-10 11 0z" fill="#ffe3c9"/>
    <path d="M5 18v8M14 20v7M23 23v5" fill="none" stroke-width="1.8"/>
    <rect x="-2" y="50" width="29" height="10" rx="4" fill="#2bb3ad"/>`;
  return set(hand, { class: "pointing-hand" });
}
