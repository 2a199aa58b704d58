import { mergeClasses } from "@fluentui/react-components";
import type { ComponentProps, ReactElement } from "react";
import type { Text } from "../../locales/text";
import { useEnvironment } from "../environment";
import { useCommonStyles } from "./styles";

const styled = (name: "stack" | "row" | "fields" | "card") =>
  function Styled({ className, ...props }: ComponentProps<"div">): ReactElement {
    return <div {...props} className={mergeClasses(useCommonStyles()[name], className)} />;
  };

export const [Stack, Row, Fields, Card] = (["stack", "row", "fields", "card"] as const).map(styled);

export const Caption = ({ text, className }: { text: Text; className?: string }): ReactElement => (
  <p className={mergeClasses(useCommonStyles().caption, className)}>{useEnvironment().t(text)}</p>
);
