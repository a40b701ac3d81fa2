import { onDemand } from '../../../../ui/on-demand.tsx';

export const ReviewBoard = onDemand(async () => (await import('./review-board.tsx')).ReviewBoard);
