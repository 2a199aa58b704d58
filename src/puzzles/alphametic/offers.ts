export { type Offer, offers } from "./interpret";
