import { serve } from "../../worker/server";
import { answer } from "./jobs";

serve(answer);
