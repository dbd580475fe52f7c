export { answerJobs } from './answer-jobs.ts'
export { readingThread } from './reading-thread.ts'
export { readAhead, StillReading, withoutStall, wouldStall } from './without-stall.ts'
