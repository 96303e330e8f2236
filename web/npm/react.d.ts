// Lets TypeScript check <hanoi-tower> in React's JSX. Import "hanoi-3d/react" in place of "hanoi-3d".

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { HanoiEventMap, HanoiSettings, HanoiTowerElement } from "./embed.js";

export type * from "./embed.js";

type EventName = "move" | "change" | "finish" | "shot" | "run" | "answer" | "illegal" | "error";
type Handlers = { [Name in EventName as `on${Name}`]?: (event: HanoiEventMap[Name]) => void };
type TowerAttributes = { [Name in AttributeName]?: HanoiSettings[string] | null };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hanoi-tower": DetailedHTMLProps<HTMLAttributes<HanoiTowerElement>, HanoiTowerElement> &
        TowerAttributes &
        Handlers;
    }
  }
}

// The build adds AttributeName below.
