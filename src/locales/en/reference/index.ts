export * from "./alphametic";
export * from "./create";
export * from "./make10";
export * from "./shared";
