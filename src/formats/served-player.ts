// What the page and `voltmaze play --player` say to each other.

/** A square that a player module has marked. It is placed as the state places things. */
export interface Mark {
  x: number;
  y: number;
  /** Any CSS colour. */
  color?: string;
  text: string;
}
