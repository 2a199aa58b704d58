export * from "./deal-rules";
export * from "./dealing";
export * from "./entries";
export * from "./hints";
export * from "./making";
export * from "./mistakes";
export * from "./readings";
