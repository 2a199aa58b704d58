export * from "./alphametic";
export * from "./common";
export * from "./make10";
