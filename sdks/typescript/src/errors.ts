export class ApiPayError extends Error {
  override name = "ApiPayError";
  /** The key of the POST that failed. Send the same request with it to find out, safely, what happened. */
  readonly idempotencyKey: string | undefined;

  constructor(message: string, idempotencyKey?: string, options?: ErrorOptions) {
    super(message, options);
    this.idempotencyKey = idempotencyKey;
  }
}

/** The answer was not a 2xx. */
export class ApiError extends ApiPayError {
  override name = "ApiError";
  readonly status: number;
  /** The hub's stable name for the cause, or `unexpected_response` if something else answered, such as a proxy. */
  readonly code: string;
  /** The whole RFC 9457 problem. Empty if there was none. */
  readonly problem: { errors?: { field: string; message: string; reason?: string }[]; [member: string]: unknown };
  readonly requestId: string | undefined;

  constructor(status: number, problem: Record<string, unknown>, requestId?: string, idempotencyKey?: string) {
    const text = (member: unknown) => (typeof member === "string" ? member : undefined);
    const code = text(problem.code) ?? "unexpected_response";
    super(`${status} ${code}: ${text(problem.detail) ?? "The answer is not one of the hub's."}`, idempotencyKey);
    this.status = status;
    this.code = code;
    this.problem = problem;
    this.requestId = requestId ?? text(problem.request_id);
  }
}

/** No readable answer came, so the request may or may not have been carried out. */
export class ConnectionError extends ApiPayError {
  override name = "ConnectionError";
}

/** A webhook request is not a recent one from the hub. */
export class SignatureError extends ApiPayError {
  override name = "SignatureError";
}
