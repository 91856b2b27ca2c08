// What the bot sends. frames.py, scenes.py and connection.py are the other side.

/** In notation, such as "9C". */
type Card = string;

interface Scene {
  kind: "play" | "last" | "sweep" | "draw";
  /** A hand that may not be seen is its size. */
  hands: (Card[] | number)[];
  table: [Card, Card | null][];
  stock: number;
  discard: number;
  roles: ("attacks" | "defends" | "takes" | "out" | null)[];
  news: string;
}

interface Seat {
  name: string;
  computer: string | null;
  note: string | null;
  side: number | null;
  absent?: string;
  outcome?: "win" | "durak" | "draw" | null;
}

/** What stays the same from one scene of a game to the next. */
interface Cast {
  me: number | null;
  trump: Card;
  seats: Seat[];
}

interface Move {
  move: string;
  kind: string;
  card: Card | null;
  target: Card | null;
}

interface Control {
  label: string;
  id: string;
  style: string;
  off: boolean;
  /** It makes this move. */
  move?: string;
}

/** Some of Discord's markdown, or a row of buttons. */
type Part = string | Control[];

interface Frame extends Partial<Cast> {
  language: string;
  table?: string;
  game?: number;
  bout?: number;
  step?: number;
  title?: string;
  scene?: Scene;
  awaited?: number[];
  clock?: { ends: number; seconds: number };
  prompt?: string;
  mood?: "your_move" | "may_move" | "waiting" | "durak";
  slow?: boolean;
  warning?: string | null;
  moves?: Move[];
  actions?: Control[];
  offered?: Control[];
  /** By card, the button that puts it in a plan or takes it out. */
  marks?: Record<Card, Control>;
  talks?: boolean;
  said?: { seat: number; text: string } | null;
  sheet?: Part[];
  next?: Control;
}

interface Replay extends Cast {
  steps: Scene[][];
  review: string | null;
}

interface Commentary {
  summary: string[];
  notes: Record<number, string>;
  chances: Record<number, number>;
}

interface Answer {
  refused?: string;
  note?: string | null;
  advised?: string | null;
  dialog?: Part[];
  replay?: Replay;
  commentary?: Commentary;
}

type Received =
  | { type: "table"; steps: Scene[]; now: Frame }
  | ({ type: "answer"; id: number } & Answer)
  | { type: "pong"; time: number }
  | { type: "signed_in"; token: string; link: string }
  | { type: "closed"; text: string };

interface Credentials {
  link?: string;
  table?: string;
  code?: string;
  instance?: string;
}

interface Words {
  names: Record<Card, string>;
  /** The card that each text, such as "9♣", stands for. */
  written: Record<string, Card>;
  counts: string[];
  sides: string[];
  texts: Record<string, string>;
}

// The page's own.

interface Point {
  x: number;
  y: number;
}

/** A card's centre, its width in pixels and its angle in degrees. */
interface Spot extends Point {
  width: number;
  turn: number;
}

interface Place extends Spot {
  zone: string;
  face: Card | null;
  layer: number;
}

/** With the part of the card that its neighbours leave in sight. */
interface HandPlace extends Place {
  strip: { width: number; height: number };
}
