import { serve } from "../../worker/server";
import { batchCalculator } from "./batches";

serve(batchCalculator());
