/** Something on the canvas, in CSS pixels at the usual scale. */
interface Control {
  id: string;
  name: string;
  role: string;
  value: string | null;
  isEnabled: boolean;
  isLit: boolean;
  isOn: boolean | null;
  isLive: boolean;
  canBePressed: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the site's loader and the program offer each other. */
declare var parlour: {
  ready(value?: unknown): void;
  fail(words: string): void;
  startWorker(onDeath: (cause: string) => void): Promise<Worker>;
  controls?(): Promise<Control[]>;
};

/** `cargo web` writes this above the service worker. Each file has its hash, as `integrity` takes it. */
declare const VERSION: { folder: string; files: Record<string, string> };
