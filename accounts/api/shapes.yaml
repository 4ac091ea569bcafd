User:
  type: object
  required: [id, username, guest]
  properties:
    id: {type: integer}
    username: {type: string}
    guest: {type: boolean}

SignedIn:
  type: object
  required: [user, token]
  properties:
    user: {$ref: "#/components/schemas/User"}
    token: {type: string, description: Shown only this once. It expires after 180 days unused.}
  examples:
    - {user: {id: 1, username: ana, guest: true}, token: lig_…}

Token:
  type: object
  required: [id, label, created_at, expires_at, current]
  properties:
    id: {type: integer}
    label: {type: string}
    created_at: {type: string, format: date-time}
    expires_at: {type: string, format: date-time}
    current: {type: boolean, description: Whether this request was sent with it.}

TokenPage:
  type: object
  required: [results, next]
  properties:
    results: {type: array, items: {$ref: "#/components/schemas/Token"}}
    next: {type: [string, "null"], description: The URL of the next page.}
