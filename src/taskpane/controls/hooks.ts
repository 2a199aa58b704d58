import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/** Acts once `cause` has stayed the same for so long. False or undefined is no cause. */
export function useTimeout(cause: unknown, milliseconds: number, act: () => void): void {
  const elapsed = useEffectEvent(act);
  useEffect(() => {
    const timer =
      (cause ?? false) === false ? undefined : setTimeout(() => elapsed(), milliseconds);
    return () => clearTimeout(timer);
  }, [cause, milliseconds]);
}

/** The ref of an element that scrolls into view at each new cause. */
export function useInView(cause: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (cause) element.current?.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return element;
}
