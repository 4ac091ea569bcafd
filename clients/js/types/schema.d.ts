// Made from docs/openapi.yaml by `npm run types`. Do not edit.

export interface components {
    schemas: {
        AbortVoteWithdrawnEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abort_vote_withdrawn";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            round: number;
            seat: number;
        };
        AbortVotedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abort_voted";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            round: number;
            seat: number;
        };
        AcceptedFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accepted";
            id: string | number | null;
            seq: number;
        };
        Announcement: {
            text: string;
            /** Format: date-time */
            until: string;
        };
        Authorization: {
            /** @description The app's address, with a code that lasts a minute and works once. */
            redirect_to: string;
        };
        Block: {
            username: string;
            /** Format: date-time */
            created_at: string;
        };
        BlockPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Block"][];
        };
        /** @enum {string} */
        BotLevel: "easy" | "medium" | "hard";
        /**
         * @description Lay a card on a row card that is one higher and of another colour.
         * @example {
         *       "type": "build",
         *       "card": "Y6",
         *       "slot": 2
         *     }
         */
        Build: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "build";
            card: components["schemas"]["Card"];
            slot: number;
        };
        /** @description Call Ligretto, which ends the round. */
        Call: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "call";
        };
        /**
         * @description A colour (R, G, B, Y) and a value from 1 to 10. A request may use lower case.
         * @example R7
         */
        Card: string;
        /** @description All that can be seen of one seat's cards. */
        Cards: {
            seat: number;
            /** @description Each slot bottom first. */
            row: components["schemas"]["Card"][][];
            stack_top: components["schemas"]["Card"] | null;
            stack_count: number;
            discard_top: components["schemas"]["Card"] | null;
            discard_count: number;
            hand_count: number;
            played: number;
            /** @description The pile that it must turn over next. */
            owes_turn_over: number | null;
        };
        Clock: {
            /** @enum {string} */
            type: "idle" | "confirm";
            /** Format: date-time */
            ends_at: string;
        };
        /** @description The clock ran out while nobody could move. */
        ClockExtendedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_extended";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
        };
        Club: {
            id: string;
            name: string;
            /** @description For its members, by a token with `account`. A removal replaces it. */
            invite: string | null;
            preset: string;
            /** @description Its house rules. */
            rules: components["schemas"]["Rules"];
            /** @description Yours. */
            role: components["schemas"]["ClubRole"] | null;
            evening: components["schemas"]["Evening"] | null;
            /** Format: date-time */
            next_evening: string | null;
            /** @description If the `invite` that you sent is a `claim`: the member whose row you would take over. */
            claims: string | null;
        };
        /** @description On a club's stream, among the lobby's frames: its name, rules, members or seasons changed. */
        ClubChangedFrame: {
            /** @constant */
            type: "club_changed";
        };
        ClubChanges: {
            name?: string;
            /** @enum {string} */
            preset?: "tabletop" | "online";
            /** @description Laid over `preset`, or else the present options. */
            rules?: components["schemas"]["RuleOptions"];
            evening?: components["schemas"]["NewEvening"] | null;
        };
        ClubMember: {
            username: string;
            role: components["schemas"]["ClubRole"];
            /** @description The handicap with which they sit down in the club's games. */
            stack_size: number;
            /** @description False for a member whom an organiser added by name, until someone claims the row. */
            has_device: boolean;
            /** @description For organisers, by a token with `account`. Whoever joins with it takes over this row. */
            claim: string | null;
        };
        ClubMemberPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["ClubMember"][];
        };
        ClubPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Club"][];
        };
        /** @enum {string} */
        ClubRole: "organiser" | "member";
        ClubStanding: {
            rank: number;
            username: string;
            automated: boolean;
            score: number;
            points: number;
            games: number;
            /** @description Games in which no member finished above them. */
            wins: number;
            /** @description They are no longer a member. */
            left: boolean;
        };
        ClubStandings: {
            results: components["schemas"]["ClubStanding"][];
        };
        /** @description No deal follows: too few players are left, or the game is being ended. */
        CountdownStoppedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "countdown_stopped";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
        };
        /** @description For each of the first rounds, a deck for each seat. */
        Deals: components["schemas"]["Deck"][][];
        DealtDeck: {
            seat: number;
            cards: components["schemas"]["Deck"];
        };
        /** @description Top first. */
        Deck: components["schemas"]["Card"][];
        /** @description A seat left after the first deal. */
        Departure: {
            seq: number;
            /** Format: date-time */
            at: string;
            seat: number;
        };
        EmailAddress: {
            email: string | null;
            /** @description Only then can it reset your password. */
            confirmed: boolean;
            /** @description It replaces the confirmed address once it has been confirmed itself. */
            pending: string | null;
        };
        /** @description A club's weekly evening. It keeps to the local time across summer time. */
        Evening: {
            /** @enum {string} */
            day: "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";
            /** @description Such as `20:00`. */
            time: string;
            /** @description Such as `Europe/Berlin`. */
            time_zone: string;
        };
        /** @description Where an event has `seats`, `host` or `clock`, it replaces the game's. Ignore types that you don't know. */
        Event: components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["PlayerInvitedEvent"] | components["schemas"]["InvitationClosedEvent"] | components["schemas"]["PlayerRenamedEvent"] | components["schemas"]["GameRenamedEvent"] | components["schemas"]["GameChangedEvent"] | components["schemas"]["HandicapSetEvent"] | components["schemas"]["RoundStartingEvent"] | components["schemas"]["CountdownStoppedEvent"] | components["schemas"]["RoundStartedEvent"] | components["schemas"]["MoveEvent"] | components["schemas"]["AbortVotedEvent"] | components["schemas"]["AbortVoteWithdrawnEvent"] | components["schemas"]["PauseStartedEvent"] | components["schemas"]["PauseEndingEvent"] | components["schemas"]["PauseEndedEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["ScoreConfirmedEvent"] | components["schemas"]["ClockExtendedEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["RematchOpenedEvent"] | components["schemas"]["MessageEvent"] | components["schemas"]["MessageHiddenEvent"] | components["schemas"]["UnrecordedEvent"] | components["schemas"]["UnknownEvent"];
        EventList: {
            events: components["schemas"]["Event"][];
            /** @description The game's latest. */
            seq: number;
        };
        /** @description A code for each sentence of `errors`. */
        FieldCodes: {
            [key: string]: string[];
        };
        /** @description What is wrong with each field, by name. */
        FieldErrors: {
            [key: string]: string[];
        };
        /**
         * @description Turn cards from the hand onto the discard.
         * @example {
         *       "type": "flip"
         *     }
         */
        Flip: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "flip";
        };
        Game: {
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            id: string;
            name: string;
            visibility: components["schemas"]["Visibility"];
            set_deals: boolean;
            /** @description If so, its names and times are only as a record claimed. */
            imported: boolean;
            /** @description The path of what it is one table of, such as `/tournaments/{id}`. */
            part_of: string | null;
            /** @description The id of the club that it was opened in, which may have been deleted since. */
            club: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string | null;
            status: components["schemas"]["Status"];
            /** @description The caller's seat. */
            you: number | null;
            /** @description The preset that `rules` began from. */
            preset: string;
            rules: components["schemas"]["Rules"];
            /** @description How often each seat may pause. */
            pauses: number;
            winners: number[];
            /** @description In a club's list: the organiser who has struck it from the table, if one has. */
            struck_by?: string | null;
            /** @description The latest event that this reflects. */
            seq: number;
            /** @description Of a private game, for its players, by a token with `play`. A removal replaces it. */
            invite: string | null;
            /**
             * @description Of a private game: a code for `?invite=` that shows this one game, and seats nobody.
             *     It is for whoever has the `invite`, and for a club's members.
             */
            watch: string | null;
            /** @description Those for whom a seat is held. */
            invited: string[];
            round: components["schemas"]["Table"] | null;
            clock: components["schemas"]["Clock"] | null;
            pause: components["schemas"]["Pause"] | null;
            /**
             * Format: date-time
             * @description During a countdown, when it ends.
             */
            deal_at: string | null;
            /** @description Of an import: it came in a file that this site had signed, so it was played here. */
            signed_here: boolean;
            /** @description You hold this import, and can let it go with `DELETE /imports/{id}`. */
            imported_by_you: boolean;
            /** @description The id of the next game. */
            rematch: string | null;
        };
        /** @description The host has changed the lobby's terms, or made it casual. */
        GameChangedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_changed";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            preset: string;
            rules: components["schemas"]["Rules"];
            pauses: number;
        };
        GameCreatedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_created";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
        };
        GameEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_ended";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            status: components["schemas"]["Status"];
            winners: number[];
        };
        GameFigures: {
            game: string;
            /** Format: date-time */
            created_at: string;
            mean_points: number | null;
            cards_a_minute: number | null;
        };
        /** @description It has opened, or has changed. */
        GameListedFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_listed";
            game: components["schemas"]["GameSummary"];
        };
        GamePage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["GameSummary"][];
        };
        /** @description Whether a game is rated, by what applies so far. */
        GameRating: {
            rated: boolean;
            /**
             * @description Why it is not.
             * @enum {string|null}
             */
            because: "casual" | "private" | "set_deals" | "rules" | "bots" | "guests" | "no_play" | "cancelled" | "repeat" | "voided" | null;
            /** @description Once it has finished. A seat that is passed over has none. */
            changes: components["schemas"]["SeatChange"][];
        };
        /** @description By its host. Staff, or the erasure of the account that gave the name, make it empty. */
        GameRenamedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_renamed";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            name: string;
        };
        /** @description It is settled as the game ends. Afterwards only voiding and striking change it. */
        GameResult: {
            /** @description In profiles, head to head and a club's table, as far as each may show it. */
            counts: boolean;
            /**
             * @description Why it does not. It is null for an import, which never counts.
             * @enum {string|null}
             */
            because: "unfinished" | "cancelled" | "set_deals" | "no_play" | "voided" | "removal" | null;
            /** @description An organiser has struck it from its club's table. */
            struck: boolean;
        };
        GameReview: {
            seats: components["schemas"]["SeatReview"][];
        };
        GameSummary: {
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            id: string;
            name: string;
            visibility: components["schemas"]["Visibility"];
            set_deals: boolean;
            /** @description If so, its names and times are only as a record claimed. */
            imported: boolean;
            /** @description The path of what it is one table of, such as `/tournaments/{id}`. */
            part_of: string | null;
            /** @description The id of the club that it was opened in, which may have been deleted since. */
            club: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string | null;
            status: components["schemas"]["Status"];
            /** @description The caller's seat. */
            you: number | null;
            /** @description The preset that `rules` began from. */
            preset: string;
            rules: components["schemas"]["Rules"];
            /** @description How often each seat may pause. */
            pauses: number;
            winners: number[];
            /** @description In a club's list: the organiser who has struck it from the table, if one has. */
            struck_by?: string | null;
        };
        GameUnlistedFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_unlisted";
            id: string;
        };
        /** @description Exactly one of these. */
        Goal: {
            points?: number;
            round_wins?: number;
            rounds?: number;
        };
        Handicap: {
            stack_size: number;
        };
        /** @description The host has changed a seat's `stack_size`. */
        HandicapSetEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "handicap_set";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            seat: number;
        };
        /** @description 32 bytes in hex. */
        Hash: string;
        HeartbeatFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "heartbeat";
            seq: number;
        };
        Heat: {
            number: number;
            games: string[];
        };
        /** @description `seats` have their totals after the last round that ended. */
        HeatTable: {
            game: string;
            status: components["schemas"]["Status"];
            round: number;
            seats: components["schemas"]["Seat"][];
        };
        /** @description It replaces the one of `tables` that has the same `game`. */
        HeatTableFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table";
            table: components["schemas"]["HeatTable"];
        };
        ImportedGame: {
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            id: string;
            name: string;
            visibility: components["schemas"]["Visibility"];
            set_deals: boolean;
            /** @description If so, its names and times are only as a record claimed. */
            imported: boolean;
            /** @description The path of what it is one table of, such as `/tournaments/{id}`. */
            part_of: string | null;
            /** @description The id of the club that it was opened in, which may have been deleted since. */
            club: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string | null;
            status: components["schemas"]["Status"];
            /** @description The caller's seat. */
            you: number | null;
            /** @description The preset that `rules` began from. */
            preset: string;
            rules: components["schemas"]["Rules"];
            /** @description How often each seat may pause. */
            pauses: number;
            winners: number[];
            /** @description In a club's list: the organiser who has struck it from the table, if one has. */
            struck_by?: string | null;
            /** @description The latest event that this reflects. */
            seq: number;
            /** @description Of a private game, for its players, by a token with `play`. A removal replaces it. */
            invite: string | null;
            /**
             * @description Of a private game: a code for `?invite=` that shows this one game, and seats nobody.
             *     It is for whoever has the `invite`, and for a club's members.
             */
            watch: string | null;
            /** @description Those for whom a seat is held. */
            invited: string[];
            round: components["schemas"]["Table"] | null;
            clock: components["schemas"]["Clock"] | null;
            pause: components["schemas"]["Pause"] | null;
            /**
             * Format: date-time
             * @description During a countdown, when it ends.
             */
            deal_at: string | null;
            /** @description Of an import: it came in a file that this site had signed, so it was played here. */
            signed_here: boolean;
            /** @description You hold this import, and can let it go with `DELETE /imports/{id}`. */
            imported_by_you: boolean;
            /** @description The id of the next game. */
            rematch: string | null;
            /** @description The ids of the further games, if the file held several. */
            others: string[];
        };
        Invitation: {
            invite?: string | null;
        };
        /** @description It was taken up, declined or withdrawn, or the game is starting or ending. */
        InvitationClosedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation_closed";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description All who are still invited. */
            invited: string[];
        };
        Leaderboard: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["RatedPlayer"][];
        };
        LobbyChanges: {
            name?: string;
            /** @enum {string} */
            preset?: "tabletop" | "online";
            /** @description Laid over `preset`, or else the present options. */
            rules?: components["schemas"]["RuleOptions"];
            pauses?: number;
            /** @description Only false. */
            rated?: boolean;
        };
        /** @description What the server sends on `/lobby/stream` and `/clubs/{id}/stream`. */
        LobbyFrame: components["schemas"]["LobbySnapshotFrame"] | components["schemas"]["GameListedFrame"] | components["schemas"]["GameUnlistedFrame"] | components["schemas"]["HeartbeatFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["RefusedFrame"] | components["schemas"]["SiteFrame"];
        LobbySnapshotFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            games: components["schemas"]["GameSummary"][];
        };
        /** @description A move as it was made, with its blanks filled in. */
        MadeMove: components["schemas"]["MadePlay"] | components["schemas"]["MadeRefill"] | components["schemas"]["Build"] | components["schemas"]["Flip"] | components["schemas"]["Reveal"] | components["schemas"]["MadeTurnOver"] | components["schemas"]["Call"];
        MadePlay: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            card: components["schemas"]["Card"];
            pile: number;
        };
        MadeRefill: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refill";
            card: components["schemas"]["Card"];
            slot: number;
        };
        MadeToken: {
            id: number;
            /** @description Shown only this once. */
            token: string;
            scopes: ("read" | "play" | "account")[];
        };
        MadeTurnOver: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_over";
            pile: number;
        };
        MailedToken: {
            /** @description What follows `#token=` in the mail's link. */
            token: string;
        };
        MemberChange: {
            /** @enum {string} */
            role?: "organiser" | "member";
            stack_size?: number;
        };
        MessageEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "message";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seat: number;
            username: string;
            text: string;
            /** @description If so, `text` is empty. It was taken down, or you may not read it. */
            hidden?: boolean;
        };
        MessageHiddenEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "message_hidden";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description The seq of the message. */
            message: number;
        };
        MessagePage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["MessageEvent"][];
        };
        /** @description A card fitted in the centre, and was not played. */
        MissedChance: {
            seat: number;
            card: components["schemas"]["Card"];
            from_seq: number;
            to_seq: number;
            ms: number;
            /** @enum {string} */
            because: "beaten" | "covered" | "round_ended";
        };
        /** @description A move as a client asks for it. */
        Move: components["schemas"]["Play"] | components["schemas"]["Refill"] | components["schemas"]["Build"] | components["schemas"]["Flip"] | components["schemas"]["Reveal"] | components["schemas"]["TurnOver"] | components["schemas"]["Call"];
        /**
         * @description `cards` is the seat's afterwards, and `pile` the pile that changed.
         * @example {
         *       "seq": 19,
         *       "type": "move",
         *       "at": "2026-01-31T18:04:05.120000Z",
         *       "round": 1,
         *       "seat": 0,
         *       "move": {
         *         "type": "play",
         *         "card": "R2",
         *         "pile": 0
         *       },
         *       "cards": {
         *         "seat": 0,
         *         "row": [
         *           [
         *             "G2"
         *           ],
         *           [],
         *           [
         *             "B7"
         *           ]
         *         ],
         *         "stack_top": "R9",
         *         "stack_count": 9,
         *         "discard_top": "B1",
         *         "discard_count": 3,
         *         "hand_count": 24,
         *         "played": 2,
         *         "owes_turn_over": null
         *       },
         *       "pile": {
         *         "pile": 0,
         *         "top": "R2",
         *         "turned": false
         *       }
         *     }
         */
        MoveEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            round: number;
            seat: number;
            move: components["schemas"]["MadeMove"];
            cards: components["schemas"]["Cards"];
            pile: components["schemas"]["Pile"] | null;
        };
        /**
         * @description What a client sends on `/api/v1/games/{game_id}/stream`.
         * @example {
         *       "id": "m1",
         *       "round": 1,
         *       "move": {
         *         "type": "flip"
         *       }
         *     }
         */
        MoveFrame: {
            /** @description Comes back in the answer. */
            id?: string | number | null;
            round: number;
            move: components["schemas"]["Move"];
            /** @description An idempotency key. */
            key?: string | null;
        };
        MovePage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["MoveEvent"][];
        };
        Name: {
            username: string;
        };
        NamePage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Name"][];
        };
        NewAddress: {
            /** Format: email */
            email: string;
            password: string;
        };
        NewAuthorization: {
            response_type: string;
            client_id: string;
            redirect_uri: string;
            code_challenge: string;
            code_challenge_method: string;
            scope?: string;
            state?: string;
        };
        NewBot: {
            /**
             * @description By default, `medium`.
             * @enum {string}
             */
            level?: "easy" | "medium" | "hard";
        };
        NewClub: {
            name: string;
            /**
             * @description By default, `tabletop`.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            /** @description Its house rules, laid over `preset`. */
            rules?: components["schemas"]["RuleOptions"];
        };
        NewClubGame: {
            name?: string;
            /**
             * @description By default, `private`.
             * @enum {string}
             */
            visibility?: "public" | "private";
            /**
             * @description It replaces the house rules.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            rules?: components["schemas"]["RuleOptions"];
            deals?: components["schemas"]["Deals"];
            /** @description By default, `True`. */
            rated?: boolean;
            /** @description How often each seat may pause. */
            pauses?: number;
            /** @description Levels to seat. */
            bots?: ("easy" | "medium" | "hard")[];
            /** @description With `bots`: start at once. */
            start?: boolean;
        };
        NewClubTournament: {
            /**
             * Format: date-time
             * @description The first heat starts by itself then.
             */
            starts_at?: string | null;
            /** @description Each heat after the first starts this long after the last has ended. */
            auto_start_seconds?: number | null;
            name: string;
            /**
             * @description It replaces the house rules.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            /** @description Laid over the standard table of three rounds. */
            rules?: components["schemas"]["RuleOptions"];
            /** @description By default 4, or fewer if the house rules say so. */
            table_size?: number;
            /** @description By default, `3`. */
            heats?: number;
            /**
             * @description By default, `private`.
             * @enum {string}
             */
            visibility?: "public" | "private";
            /** @description By default, `True`. */
            rated?: boolean;
        };
        NewEvening: {
            /** @enum {string} */
            day: "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";
            /** @description On the local clock, such as `20:00`. */
            time: string;
            /** @description Its IANA name, such as `Europe/Berlin`. */
            time_zone: string;
        };
        NewGame: {
            name?: string;
            /**
             * @description By default, `public`.
             * @enum {string}
             */
            visibility?: "public" | "private";
            /**
             * @description By default, `tabletop`.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            rules?: components["schemas"]["RuleOptions"];
            deals?: components["schemas"]["Deals"];
            /** @description By default, `True`. */
            rated?: boolean;
            /** @description How often each seat may pause. */
            pauses?: number;
            /** @description Levels to seat. */
            bots?: ("easy" | "medium" | "hard")[];
            /** @description With `bots`: start at once. */
            start?: boolean;
        };
        NewGuest: {
            /** @description A private site's sign-up code. */
            code?: string;
            name?: string;
        };
        NewInvitation: {
            username: string;
        };
        NewMember: {
            /** @description Their username is made from it, as a guest's is. */
            name: string;
        };
        NewMessage: {
            text: string;
        };
        NewName: {
            username?: string;
            /** @description Of your mails, such as `de`. */
            language?: string | null;
        };
        NewPassword: {
            password: string;
            new_password: string;
        };
        NewReport: {
            /** @description It is not needed with `message`, or to report a game, club or sheet itself. */
            username?: string;
            /** @enum {string} */
            reason: "abuse" | "name" | "cheating" | "other";
            /** @description A game's id. */
            game?: string | null;
            /** @description The `seq` of a message that this player wrote in `game`. */
            message?: number | null;
            /** @description A club's id. */
            club?: string;
            /** @description A score sheet's id. */
            sheet?: string;
            /** @description For staff to read. */
            text?: string;
        };
        NewScopedToken: {
            label?: string;
            scopes: ("read" | "play" | "account")[];
        };
        NewScore: {
            player: number;
            /** @description Their cards in the centre. */
            played: number;
            stack_left: number;
        };
        NewScores: {
            scores: components["schemas"]["NewScore"][];
        };
        NewSeason: {
            name?: string;
        };
        NewSeek: {
            /**
             * @description By default, `tabletop`.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            /** @description By default, `2`. */
            players?: number;
            /** @description By default, true for an account. */
            rated?: boolean;
            /** @description Seconds after which built-in bots fill the table. By default, never. */
            bots_after?: number | null;
        };
        NewSheet: {
            players: components["schemas"]["NewSheetPlayer"][];
            name?: string;
            goal?: components["schemas"]["Goal"];
        };
        NewSheetPlayer: {
            name?: string;
            /** @description A member's, on a club's sheet. */
            username?: string;
        };
        NewToken: {
            username: string;
            password: string;
            label?: string;
            /** @description Sign out everywhere else. */
            revoke_others?: boolean;
            /** @description With a guest's token: its seats and history pass to the account. */
            merge_guest?: boolean;
        };
        NewTournament: {
            /**
             * Format: date-time
             * @description The first heat starts by itself then.
             */
            starts_at?: string | null;
            /** @description Each heat after the first starts this long after the last has ended. */
            auto_start_seconds?: number | null;
            name: string;
            /**
             * @description By default, `tabletop`.
             * @enum {string}
             */
            preset?: "tabletop" | "online";
            /** @description Laid over the standard table of three rounds. */
            rules?: components["schemas"]["RuleOptions"];
            /** @description By default, `4`. */
            table_size?: number;
            /** @description By default, `3`. */
            heats?: number;
            /**
             * @description By default, `public`.
             * @enum {string}
             */
            visibility?: "public" | "private";
            /** @description By default, `True`. */
            rated?: boolean;
        };
        NewUser: {
            username: string;
            /** @description A private site's sign-up code. */
            code?: string;
            password: string;
        };
        /**
         * @example {
         *       "seq": 4,
         *       "type": "invited",
         *       "at": "2026-01-31T18:04:05.120000Z",
         *       "game": "q3VnT0c8LkZp1XyA"
         *     }
         */
        Notice: {
            seq: number;
            /**
             * @description `invited`, `invitation_closed`, `matched`, `game_starting`, `game_started`, `game_ended`,
             *     `removed`, `seat_lost`, `heat_started`, `heat_ended`, `renamed`, `club_game_opened`,
             *     `club_game_ended`, `club_game_struck`, `club_tournament_opened`, `club_name_erased`,
             *     `club_sheet_opened`, `club_sheet_ended`, `club_sheet_reopened` or `club_sheet_deleted`. Ignore
             *     types that you don't know.
             */
            type: string;
            /** Format: date-time */
            at: string;
            /** @description A game's id. */
            game?: string;
            /** @description A tournament's id, if it is about one or about one of its tables. */
            tournament?: string;
            /** @description A club's id, with the notices whose type begins so, and with a removal from that club. */
            club?: string;
            /** @description A score sheet's id. */
            sheet?: string;
            /** @description With `club_game_struck`: false if it was struck, and true if it was put back. */
            counts?: boolean;
            /** @description With `heat_ended`. */
            heat?: number;
        };
        NoticeList: {
            events: components["schemas"]["Notice"][];
            /** @description Your latest. */
            seq: number;
        };
        OwnStatistics: {
            statistics: components["schemas"]["Statistics"];
            /** @description Up to 200 of the games that count, newest first. */
            latest_games: components["schemas"]["GameFigures"][];
        };
        PageLink: {
            title: string;
            url: string;
        };
        Pause: {
            /** @description Who paused. */
            seat: number;
            /** Format: date-time */
            until: string;
        };
        /** @description Also just before a round that ends during a pause. */
        PauseEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause_ended";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
        };
        PauseEndingEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause_ending";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            /** Format: date-time */
            until: string;
        };
        /** @description Play goes on at `until`, unless a player ends the pause sooner. */
        PauseStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pause_started";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seat: number;
            /** Format: date-time */
            until: string;
        };
        PersonalData: {
            /** Format: date-time */
            exported_at: string;
            username: string;
            /** @description Where your games' records are. */
            records: string;
            /** @description The rows of each kind, such as `seats` or `messages`. */
            stored: {
                [key: string]: {
                    [key: string]: unknown;
                }[];
            };
        };
        Pile: {
            /** @description Its position in the centre. */
            pile: number;
            top: components["schemas"]["Card"];
            turned: boolean;
        };
        /**
         * @description A client may send this too, to learn its round trip and the server's time.
         * @example {
         *       "id": "p",
         *       "type": "ping"
         *     }
         */
        PingFrame: {
            id?: string | number | null;
            /** @constant */
            type: "ping";
        };
        /**
         * @description Lay a card in the centre. With no `pile`, on the lowest position that fits.
         * @example {
         *       "type": "play",
         *       "card": "R2",
         *       "pile": 0
         *     }
         */
        Play: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "play";
            card: components["schemas"]["Card"];
            pile?: number | null;
        };
        /** @description What the server sends on `/api/v1/me/stream`. */
        PlayerFrame: components["schemas"]["Notice"] | components["schemas"]["HeartbeatFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["RefusedFrame"] | components["schemas"]["SiteFrame"];
        /** @description Also when someone who is invited changes their name. */
        PlayerInvitedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_invited";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            /** @description All who are invited now. */
            invited: string[];
        };
        PlayerJoinedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_joined";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            seat: number;
        };
        /** @description In the lobby, later seats move down. */
        PlayerLeftEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_left";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            seat: number;
            /** @description The latest round, once there is one. */
            round?: number;
            /** @description True if the host, a tournament's referee or staff removed them. */
            removed?: boolean;
            /** @description True if they lost the seat for not playing. */
            absent?: boolean;
        };
        /** @description A player's account has changed: its name, who holds it, or whether it is a bot's. */
        PlayerRenamedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_renamed";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            seat: number;
        };
        PongFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
            id: string | number | null;
            /** Format: date-time */
            now: string;
        };
        Presence: {
            seats: components["schemas"]["SeatPresence"][];
            watchers: number;
            /** @description The lobby's host has been disconnected for a minute, so any player may start it. */
            absent_host: boolean;
        };
        /** @description Only on a stream opened with `?presence=true`. */
        PresenceFrame: {
            seats: components["schemas"]["SeatPresence"][];
            watchers: number;
            /** @description The lobby's host has been disconnected for a minute, so any player may start it. */
            absent_host: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "presence";
        };
        /**
         * @description Every error (RFC 9457).
         * @example {
         *       "status": 409,
         *       "title": "Too late",
         *       "detail": "Another card got there first. Look at the piles again.",
         *       "code": "too_late",
         *       "type": "/api/v1/docs/problems/too_late",
         *       "seq": 19,
         *       "by": 0
         *     }
         */
        Problem: {
            status: number;
            title: string;
            /** @description What to do about it. */
            detail: string;
            code: components["schemas"]["ProblemCode"] | string;
            /** @description The path, on this server, of a page about the code. It is as stable as the code. */
            type: string;
            errors?: components["schemas"]["FieldErrors"];
            codes?: components["schemas"]["FieldCodes"];
            /** @description With some `rate_limited`: what you have too many of, so that waiting may not help. */
            limit?: string;
            /** @description With a refused move: the game's latest event then. */
            seq?: number;
            /** @description With `too_late`: the seat whose card got there first. */
            by?: number;
            /** @description With `too_late`: from that card's arrival to this one's. */
            margin_ms?: number;
            /** @description Seconds to wait, as in the Retry-After header. */
            retry_after?: number;
        };
        /**
         * @description Stable, for programs to act on. A later release may add codes.
         * @enum {string}
         */
        ProblemCode: "already_rated" | "already_started" | "blocked" | "bots_not_allowed" | "card_not_available" | "club_full" | "code_required" | "deactivated" | "deal_mismatch" | "does_not_fit" | "forbidden" | "game_full" | "game_not_over" | "game_over" | "heat_not_over" | "idempotency_key_reused" | "insufficient_scope" | "internal_error" | "invalid" | "maintenance" | "method_not_allowed" | "must_turn_over" | "muted" | "no_free_slot" | "no_pauses_left" | "not_enough_players" | "not_found" | "not_host" | "not_in_rules" | "not_member" | "not_organiser" | "not_seated" | "nothing_to_flip" | "nothing_to_reveal" | "nothing_to_turn_over" | "organiser_plays" | "paused" | "rate_limited" | "record_does_not_hold" | "removed" | "request_timeout" | "round_incomplete" | "round_not_over" | "round_over" | "season_over" | "seat_changed" | "stack_not_empty" | "too_large" | "too_late" | "too_many_clubs" | "too_many_games" | "unauthenticated" | "unavailable" | "unsupported_media_type" | "username_taken";
        Profile: {
            id: number;
            username: string;
            guest: boolean;
            /** @description It is a bot account. */
            automated: boolean;
            /** @description Of your mails, once you have chosen one. */
            language?: string;
            /** Format: date-time */
            created_at: string;
            statistics: components["schemas"]["Statistics"];
            rating: components["schemas"]["Rating"] | null;
            recent_games: components["schemas"]["GameSummary"][];
        };
        /** @description The loser's play of `card` was too late. */
        Race: {
            card: components["schemas"]["Card"];
            pile: number;
            winner: number;
            loser: number;
            /** @description The winning move's. */
            seq: number;
            margin_ms: number;
        };
        RatedPlayer: {
            rating: number;
            mu: number;
            sigma: number;
            /** @description Rated games. */
            games: number;
            /** @description Until its games span three days and five different opponents. */
            provisional: boolean;
            username: string;
            automated: boolean;
        };
        /** @description By openskill. `rating` is `mu` less three `sigma`, and starts at 0. */
        Rating: {
            rating: number;
            mu: number;
            sigma: number;
            /** @description Rated games. */
            games: number;
            /** @description Until its games span three days and five different opponents. */
            provisional: boolean;
        };
        RatingChange: {
            game: string;
            /** Format: date-time */
            at: string;
            before: number;
            after: number;
        };
        RatingChangePage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["RatingChange"][];
        };
        /** @description A game's ended rounds, whole. `ligretto verify` replays one. */
        Record: {
            /** @constant */
            format: "ligretto-record";
            version: number;
            rules_version: number;
            game: components["schemas"]["RecordedGame"];
            departures: components["schemas"]["Departure"][];
            rounds: components["schemas"]["RecordedRound"][];
            signature?: components["schemas"]["Signature"];
        };
        RecordedGame: {
            id: string;
            name: string;
            /** Format: date-time */
            created_at: string;
            status: components["schemas"]["Status"];
            set_deals: boolean;
            /** @description If so, the site only stored what a file claimed, and does not sign it. */
            imported?: boolean;
            preset?: string;
            rules: components["schemas"]["Rules"];
            pauses?: number;
            seats: components["schemas"]["Seat"][];
            winners: number[];
        };
        RecordedPause: {
            seat: number;
            started_seq: number;
            /** Format: date-time */
            started_at: string;
            ended_seq: number;
            /** Format: date-time */
            ended_at: string;
        };
        RecordedRound: {
            number: number;
            commitment: components["schemas"]["Hash"];
            set_deal: boolean;
            /** @description By seat. Only if some seat was dealt a stack of other than 10. */
            stack_sizes?: number[];
            started_seq: number;
            /** Format: date-time */
            started_at: string;
            decks: components["schemas"]["DealtDeck"][];
            moves: components["schemas"]["TimedMove"][];
            ended_seq: number;
            /** Format: date-time */
            ended_at: string;
            result: components["schemas"]["Result"];
            /** @description Optional, and not covered by the checksum. */
            races?: components["schemas"]["Race"][];
            /** @description Only if it had any. They are not covered by the checksum. */
            pauses?: components["schemas"]["RecordedPause"][];
            checksum: components["schemas"]["Hash"];
        };
        /** @description Move the stack's top to an empty row slot. With no `slot`, the lowest. */
        Refill: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refill";
            /** @description If given, it must be the stack's top. */
            card?: components["schemas"]["Card"];
            slot?: number | null;
        };
        RefusedFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refused";
            id: string | number | null;
            /** @description What REST would have answered. */
            status: number;
            code: components["schemas"]["ProblemCode"] | string;
            detail: string;
            seq: number;
            by?: number;
            margin_ms?: number;
            errors?: components["schemas"]["FieldErrors"];
            codes?: components["schemas"]["FieldCodes"];
            limit?: string;
            retry_after?: number;
        };
        RematchOpenedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch_opened";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            game: string;
        };
        /** @enum {string} */
        ReportReason: "abuse" | "name" | "cheating" | "other";
        /** @description Only staff see the evidence. */
        ReportReceipt: {
            id: number;
            /** @description The player's present name. Null for a game, a club or a sheet. */
            username: string | null;
            reason: components["schemas"]["ReportReason"];
            /** Format: date-time */
            created_at: string;
        };
        Reset: {
            /** @description What follows `#token=` in the mail's link. */
            token: string;
            new_password: string;
        };
        ResetRequest: {
            username?: string;
            email?: string;
        };
        Result: {
            /** @enum {string} */
            reason: "called" | "blocked" | "aborted" | "timeout" | "stopped";
            caller: number | null;
            seed: components["schemas"]["Hash"];
            scores: components["schemas"]["Score"][];
        };
        /** @description Turn the stack's top face up. */
        Reveal: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reveal";
        };
        /** @description A line of the score sheet. `result` and `decks` are null while it is in play. */
        Round: {
            number: number;
            commitment: components["schemas"]["Hash"];
            set_deal: boolean;
            /** @description By seat. Only if some seat was dealt a stack of other than 10. */
            stack_sizes?: number[];
            started_seq: number;
            /** Format: date-time */
            started_at: string;
            ended_seq: number | null;
            /** Format: date-time */
            ended_at: string | null;
            result: components["schemas"]["Result"] | null;
            decks: components["schemas"]["DealtDeck"][] | null;
        };
        RoundEndedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_ended";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            round: number;
            result: components["schemas"]["Result"];
        };
        RoundPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Round"][];
        };
        RoundReview: {
            seats: components["schemas"]["SeatReview"][];
            races: components["schemas"]["Race"][];
            missed: components["schemas"]["MissedChance"][];
        };
        RoundStartedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_started";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            seats: components["schemas"]["Seat"][];
            /** @description Null once no human remains. */
            host: number | null;
            round: number;
            commitment: components["schemas"]["Hash"];
            cards: components["schemas"]["Cards"][];
        };
        /** @description The deal follows at `deal_at`. If the server is down then, the countdown begins again. */
        RoundStartingEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_starting";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            round: number;
            /** Format: date-time */
            deal_at: string;
        };
        /**
         * @description Options that override the preset.
         * @example {
         *       "goal": {
         *         "rounds": 3
         *       },
         *       "shuffle_on_pickup": true
         *     }
         */
        RuleOptions: {
            max_players?: number;
            row_size?: number | null;
            goal?: components["schemas"]["Goal"];
            row_building?: boolean;
            /** @enum {integer} */
            hand_step?: 1 | 3;
            shuffle_on_pickup?: boolean;
            manual_reveal?: boolean;
            manual_turn_over?: boolean;
            auto_call?: boolean;
            idle_seconds?: number | null;
            confirm_seconds?: number | null;
            countdown_seconds?: number;
            level_ms?: number;
            pace_ms?: number;
            allow_bots?: boolean;
        };
        /** @description Every option of a game. */
        Rules: {
            max_players: number;
            row_size: number | null;
            goal: components["schemas"]["Goal"];
            row_building: boolean;
            /** @enum {integer} */
            hand_step: 1 | 3;
            shuffle_on_pickup: boolean;
            manual_reveal: boolean;
            manual_turn_over: boolean;
            auto_call: boolean;
            idle_seconds: number | null;
            confirm_seconds: number | null;
            countdown_seconds: number;
            level_ms: number;
            pace_ms: number;
            allow_bots: boolean;
        };
        Score: {
            seat: number;
            played: number;
            stack_left: number;
            points: number;
        };
        ScoreConfirmedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "score_confirmed";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
            round: number;
            seat: number;
        };
        Season: {
            number: number;
            name: string;
            /** @description Someone chose its `name`. If not, a client may call it in its own words. */
            named: boolean;
            /** Format: date-time */
            began_at: string;
            /** Format: date-time */
            ended_at: string | null;
        };
        SeasonPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Season"][];
        };
        Seat: {
            seat: number;
            /** @description `anonymous` once the account is deleted. */
            username: string;
            /** @description The colour of its cards' backs. */
            back: string;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description It is a bot account's. A built-in bot has `bot` instead. */
            automated: boolean;
            left: boolean;
            total: number;
            round_wins: number;
            /** @description How many cards its stack gets at the next deal. Only an older record lacks it. */
            stack_size?: number;
        };
        SeatChange: {
            seat: number;
            before: number;
            after: number;
        };
        SeatPresence: {
            seat: number;
            /** @description True with a socket open, and false once the last has closed. Null for one who uses REST. */
            connected: boolean | null;
            /** @description It has kept a started game waiting for so long that any other player may drop it. */
            absent: boolean;
            /** @description As the server measures it. */
            round_trip_ms: number | null;
            /** @description How long each of its moves is held, to level the table. */
            held_ms: number;
        };
        SeatReview: {
            seat: number;
            taken: number;
            missed: number;
            /** @description Of the chances that it took. */
            median_reaction_ms: number | null;
            races_won: number;
            races_lost: number;
        };
        Seek: {
            id: string;
            status: components["schemas"]["SeekStatus"];
            /** @description Its id, once matched. */
            game: string | null;
            preset: string;
            players: number;
            rated: boolean;
            /** @description Someone is waiting whose seek differs from this one only in `rated`. */
            near_match: boolean;
        };
        /** @enum {string} */
        SeekStatus: "waiting" | "matched" | "cancelled" | "expired";
        /** @description What the server sends on `/api/v1/games/{game_id}/stream`. */
        ServerFrame: components["schemas"]["SnapshotFrame"] | components["schemas"]["HeartbeatFrame"] | components["schemas"]["AcceptedFrame"] | components["schemas"]["RefusedFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["PresenceFrame"] | components["schemas"]["SiteFrame"] | components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["PlayerInvitedEvent"] | components["schemas"]["InvitationClosedEvent"] | components["schemas"]["PlayerRenamedEvent"] | components["schemas"]["GameRenamedEvent"] | components["schemas"]["GameChangedEvent"] | components["schemas"]["HandicapSetEvent"] | components["schemas"]["RoundStartingEvent"] | components["schemas"]["CountdownStoppedEvent"] | components["schemas"]["RoundStartedEvent"] | components["schemas"]["MoveEvent"] | components["schemas"]["AbortVotedEvent"] | components["schemas"]["AbortVoteWithdrawnEvent"] | components["schemas"]["PauseStartedEvent"] | components["schemas"]["PauseEndingEvent"] | components["schemas"]["PauseEndedEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["ScoreConfirmedEvent"] | components["schemas"]["ClockExtendedEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["RematchOpenedEvent"] | components["schemas"]["MessageEvent"] | components["schemas"]["MessageHiddenEvent"] | components["schemas"]["UnrecordedEvent"] | components["schemas"]["UnknownServerFrame"];
        /** @description The score of a game that is played with real cards. */
        Sheet: {
            id: string;
            /** @description It rises with each write, so that a late answer can be told from a newer frame. */
            version: number;
            name: string;
            status: components["schemas"]["SheetStatus"];
            goal: components["schemas"]["Goal"];
            club: string | null;
            /** @description The code to read and write it, for those who may do both. */
            invite: string | null;
            /** @description The code only to read it. */
            watch: string;
            may_delete: boolean;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            ended_at: string | null;
            goal_met: boolean;
            /** @description Empty until it is finished. */
            winners: number[];
            /** @description The id of the sheet on which they played again, which the same `invite` opens. */
            again: string | null;
            players: components["schemas"]["SheetPlayer"][];
            rounds: components["schemas"]["SheetRound"][];
        };
        SheetChanges: {
            name?: string;
            goal?: components["schemas"]["Goal"];
        };
        /** @description What the server sends on `/sheets/{id}/stream`. */
        SheetFrame: components["schemas"]["WholeSheetFrame"] | components["schemas"]["HeartbeatFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["RefusedFrame"] | components["schemas"]["SiteFrame"];
        SheetPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Sheet"][];
        };
        SheetPlayer: {
            player: number;
            name: string;
            /** @description Of a club's member. Null for anyone else. */
            username: string | null;
            left: boolean;
            /** @description Over the complete rounds. */
            total: number;
            round_wins: number;
        };
        SheetPlayerChanges: {
            name?: string;
            /** @description A leaver's scores stay, and they rank last. */
            left?: boolean;
        };
        SheetRound: {
            number: number;
            scores: components["schemas"]["SheetScore"][];
            /** @description The players whose score is missing. With none, the round is complete. */
            waiting_for: number[];
        };
        SheetScore: {
            player: number;
            played: number;
            stack_left: number;
            points: number;
        };
        /** @enum {string} */
        SheetStatus: "open" | "finished";
        /** @description Ed25519, over the RFC 8785 form of the record without its `signature`. */
        Signature: {
            /** @description A site's Ed25519 public key, in base64url with no padding. */
            key: string;
            /** @description In base64url with no padding. */
            value: string;
        };
        /**
         * @example {
         *       "user": {
         *         "id": 1,
         *         "username": "ana",
         *         "guest": true,
         *         "automated": false
         *       },
         *       "token": "lig_…"
         *     }
         */
        SignedIn: {
            user: components["schemas"]["User"];
            /** @description Shown only this once. It expires after 180 days unused. */
            token: string;
        };
        SigningKey: {
            /** @description A site's Ed25519 public key, in base64url with no padding. */
            key: string;
        };
        Site: {
            name: string;
            version: string;
            announcement: components["schemas"]["Announcement"] | null;
            /** @description If false, creating, starting or seeking a game is `maintenance`. */
            new_games: boolean;
            /** @enum {string} */
            sign_up: "open" | "code";
            /** @description Whether it can mail a link to reset a password. */
            email: boolean;
            pages: components["schemas"]["PageLink"][];
        };
        /** @description On any stream that was opened with `?site=true`: at first, and on each change. */
        SiteFrame: {
            name: string;
            version: string;
            announcement: components["schemas"]["Announcement"] | null;
            /** @description If false, creating, starting or seeking a game is `maintenance`. */
            new_games: boolean;
            /** @enum {string} */
            sign_up: "open" | "code";
            /** @description Whether it can mail a link to reset a password. */
            email: boolean;
            pages: components["schemas"]["PageLink"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "site";
        };
        SnapshotFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            game: components["schemas"]["Game"];
        };
        StandingsFrame: {
            results: components["schemas"]["TournamentStanding"][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "standings";
        };
        /** @description Of the public games that count, and had no handicap. */
        Statistics: {
            games: number;
            wins: number;
            rounds: number;
            /** @description A round. */
            mean_points: number | null;
            /** @description Rounds that this player called. */
            ligrettos: number;
            /** @description Laid in the centre. */
            cards_a_minute: number | null;
            races_won: number;
            races_lost: number;
            /** @description In their latest 20 rounds. */
            median_reaction_ms: number | null;
        };
        /** @enum {string} */
        Status: "lobby" | "playing" | "scoring" | "finished" | "cancelled";
        Strike: {
            /** @description False strikes it from the table, and true puts it back. */
            counts: boolean;
        };
        /** @description The latest round, as everyone sees it. */
        Table: {
            number: number;
            commitment: components["schemas"]["Hash"];
            piles: components["schemas"]["Pile"][];
            cards: components["schemas"]["Cards"][];
            abort_votes: number[];
            confirmed: number[];
            result: components["schemas"]["Result"] | null;
        };
        TimedMove: {
            seq: number;
            /** Format: date-time */
            at: string;
            seat: number;
            move: components["schemas"]["MadeMove"];
        };
        Token: {
            id: number;
            label: string;
            scopes: ("read" | "play" | "account")[];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Whether this request was sent with it. */
            current: boolean;
        };
        TokenPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["Token"][];
        };
        Tournament: {
            id: string;
            name: string;
            status: components["schemas"]["TournamentStatus"];
            visibility: components["schemas"]["Visibility"];
            organiser: string;
            /** Format: date-time */
            created_at: string;
            /** @description Of a full table. */
            rules: components["schemas"]["Rules"];
            table_size: number;
            /** @description How many it is to have. */
            heat_count: number;
            auto_start_seconds: number | null;
            /** @description As its organiser chose. */
            rated: boolean;
            /** @description It is `rated` and public, and its rules allow rating. */
            counts_for_ratings: boolean;
            club: string | null;
            /**
             * Format: date-time
             * @description When its first heat starts by itself.
             */
            starts_at: string | null;
            /** Format: date-time */
            next_heat_at: string | null;
            /** @description Those who are in it now. */
            players: string[];
            heats: components["schemas"]["Heat"][];
            /**
             * @description Of a private one, for its people, by a token with `play`. It opens its tables too, and a
             *     removal replaces it.
             */
            invite: string | null;
            /** @description You are its organiser, or an organiser of its club. */
            may_organise: boolean;
            /** @description You may organise it, and do not play in it. */
            may_referee: boolean;
            /** @description The organiser has been seated in a heat, and so is not its referee. */
            organiser_plays: boolean;
            /** @description The id of the next, if it has been run again. Outside a club, `invite` opens that too. */
            again: string | null;
            /** @description Of the latest heat. */
            tables: components["schemas"]["HeatTable"][];
        };
        TournamentChanges: {
            /**
             * Format: date-time
             * @description The first heat starts by itself then.
             */
            starts_at?: string | null;
            /** @description Each heat after the first starts this long after the last has ended. */
            auto_start_seconds?: number | null;
            name?: string;
            heats?: number;
        };
        /** @description What the server sends on `/tournaments/{id}/stream`. */
        TournamentFrame: components["schemas"]["StandingsFrame"] | components["schemas"]["WholeTournamentFrame"] | components["schemas"]["HeatTableFrame"] | components["schemas"]["HeartbeatFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["RefusedFrame"] | components["schemas"]["SiteFrame"];
        TournamentPage: {
            /** @description The URL of the next page. */
            next: string | null;
            results: components["schemas"]["TournamentSummary"][];
        };
        TournamentStanding: {
            rank: number;
            username: string;
            automated: boolean;
            score: number;
            points: number;
            games: number;
            /** @description They have left the tournament, or been removed. */
            left: boolean;
            /** @description If so, they rank last. */
            removed: boolean;
        };
        TournamentStandings: {
            results: components["schemas"]["TournamentStanding"][];
        };
        /** @enum {string} */
        TournamentStatus: "open" | "playing" | "finished" | "cancelled";
        TournamentSummary: {
            id: string;
            name: string;
            status: components["schemas"]["TournamentStatus"];
            visibility: components["schemas"]["Visibility"];
            organiser: string;
            /** Format: date-time */
            created_at: string;
            /** @description Of a full table. */
            rules: components["schemas"]["Rules"];
            table_size: number;
            /** @description How many it is to have. */
            heat_count: number;
            auto_start_seconds: number | null;
            /** @description As its organiser chose. */
            rated: boolean;
            /** @description It is `rated` and public, and its rules allow rating. */
            counts_for_ratings: boolean;
            club: string | null;
            /**
             * Format: date-time
             * @description When its first heat starts by itself.
             */
            starts_at: string | null;
            /** Format: date-time */
            next_heat_at: string | null;
            /** @description Those who are in it now. */
            players: string[];
            heats: components["schemas"]["Heat"][];
        };
        /** @description Turn over the pile that you have just finished. */
        TurnOver: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_over";
            /** @description If given, it must be that pile. */
            pile?: number | null;
        };
        /** @description Of a type that a later release has added. */
        UnknownEvent: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "UnknownEvent";
            seq: number;
            /** Format: date-time */
            at: string;
        };
        /** @description Of a type that a later release has added. */
        UnknownServerFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "UnknownServerFrame";
            seq?: number;
            /** Format: date-time */
            at?: string;
        };
        /** @description In an imported game, it stands for what a record leaves out, such as a vote or a message. */
        UnrecordedEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unrecorded";
            /** @description Only if it has changed. */
            clock?: components["schemas"]["Clock"] | null;
        };
        User: {
            id: number;
            username: string;
            guest: boolean;
            /** @description It is a bot account. */
            automated: boolean;
            /** @description Of your mails, once you have chosen one. */
            language?: string;
        };
        /** @description Over their games that count, and that you may see. Each pair has the first player's first. */
        Versus: {
            games: number;
            /** @description In how many each finished above the other. */
            ahead: number[];
            level: number;
            points: number[];
            /** @description Against each other. */
            races_won: number[];
        };
        /** @enum {string} */
        Visibility: "public" | "private";
        WholeSheetFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sheet";
            sheet: components["schemas"]["Sheet"];
        };
        WholeTournamentFrame: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament";
            tournament: components["schemas"]["Tournament"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}

export type Routes =
    | { method: "POST"; path: `/clubs`; body: components["schemas"]["NewClub"]; answer: components["schemas"]["Club"] }
    | { method: "GET"; path: `/clubs/${string}`; body: Record<string, never>; answer: components["schemas"]["Club"] }
    | { method: "PATCH"; path: `/clubs/${string}`; body: components["schemas"]["ClubChanges"]; answer: components["schemas"]["Club"] }
    | { method: "DELETE"; path: `/clubs/${string}`; body: Record<string, never>; answer: null }
    | { method: "GET"; path: `/clubs/${string}/calendar.ics`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/clubs/${string}/games`; body: Record<string, never>; answer: components["schemas"]["GamePage"] }
    | { method: "POST"; path: `/clubs/${string}/games`; body: components["schemas"]["NewClubGame"]; answer: components["schemas"]["Game"] }
    | { method: "PATCH"; path: `/clubs/${string}/games/${string}`; body: components["schemas"]["Strike"]; answer: components["schemas"]["GameSummary"] }
    | { method: "POST"; path: `/clubs/${string}/invite`; body: Record<string, never>; answer: components["schemas"]["Club"] }
    | { method: "POST"; path: `/clubs/${string}/join`; body: components["schemas"]["Invitation"]; answer: components["schemas"]["Club"] }
    | { method: "POST"; path: `/clubs/${string}/leave`; body: components["schemas"]["Invitation"]; answer: components["schemas"]["Club"] }
    | { method: "GET"; path: `/clubs/${string}/members`; body: Record<string, never>; answer: components["schemas"]["ClubMemberPage"] }
    | { method: "POST"; path: `/clubs/${string}/members`; body: components["schemas"]["NewMember"]; answer: components["schemas"]["ClubMember"] }
    | { method: "PATCH"; path: `/clubs/${string}/members/${string}`; body: components["schemas"]["MemberChange"]; answer: components["schemas"]["ClubMember"] }
    | { method: "DELETE"; path: `/clubs/${string}/members/${string}`; body: Record<string, never>; answer: null }
    | { method: "GET"; path: `/clubs/${string}/records`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/clubs/${string}/records.csv`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/clubs/${string}/seasons`; body: Record<string, never>; answer: components["schemas"]["SeasonPage"] }
    | { method: "POST"; path: `/clubs/${string}/seasons`; body: components["schemas"]["NewSeason"]; answer: components["schemas"]["Season"] }
    | { method: "GET"; path: `/clubs/${string}/sheets`; body: Record<string, never>; answer: components["schemas"]["SheetPage"] }
    | { method: "POST"; path: `/clubs/${string}/sheets`; body: components["schemas"]["NewSheet"]; answer: components["schemas"]["Sheet"] }
    | { method: "GET"; path: `/clubs/${string}/standings`; body: Record<string, never>; answer: components["schemas"]["ClubStandings"] }
    | { method: "GET"; path: `/clubs/${string}/standings.csv`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/clubs/${string}/tournaments`; body: Record<string, never>; answer: components["schemas"]["TournamentPage"] }
    | { method: "POST"; path: `/clubs/${string}/tournaments`; body: components["schemas"]["NewClubTournament"]; answer: components["schemas"]["Tournament"] }
    | { method: "POST"; path: `/email-confirmations`; body: components["schemas"]["MailedToken"]; answer: null }
    | { method: "GET"; path: `/games`; body: Record<string, never>; answer: components["schemas"]["GamePage"] }
    | { method: "POST"; path: `/games`; body: components["schemas"]["NewGame"]; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "PATCH"; path: `/games/${string}`; body: components["schemas"]["LobbyChanges"]; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/games/${string}/bots`; body: components["schemas"]["NewBot"]; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}/events`; body: Record<string, never>; answer: components["schemas"]["EventList"] }
    | { method: "POST"; path: `/games/${string}/invitations`; body: components["schemas"]["NewInvitation"]; answer: components["schemas"]["Game"] }
    | { method: "DELETE"; path: `/games/${string}/invitations/${string}`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/games/${string}/join`; body: components["schemas"]["Invitation"]; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/games/${string}/leave`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}/messages`; body: Record<string, never>; answer: components["schemas"]["MessagePage"] }
    | { method: "POST"; path: `/games/${string}/messages`; body: components["schemas"]["NewMessage"]; answer: components["schemas"]["MessageEvent"] }
    | { method: "POST"; path: `/games/${string}/pause`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "DELETE"; path: `/games/${string}/pause`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}/presence`; body: Record<string, never>; answer: components["schemas"]["Presence"] }
    | { method: "GET"; path: `/games/${string}/rating`; body: Record<string, never>; answer: components["schemas"]["GameRating"] }
    | { method: "GET"; path: `/games/${string}/record`; body: Record<string, never>; answer: components["schemas"]["Record"] }
    | { method: "GET"; path: `/games/${string}/record.csv`; body: Record<string, never>; answer: string }
    | { method: "POST"; path: `/games/${string}/rematch`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}/result`; body: Record<string, never>; answer: components["schemas"]["GameResult"] }
    | { method: "GET"; path: `/games/${string}/review`; body: Record<string, never>; answer: components["schemas"]["GameReview"] }
    | { method: "GET"; path: `/games/${string}/rounds`; body: Record<string, never>; answer: components["schemas"]["RoundPage"] }
    | { method: "GET"; path: `/games/${string}/rounds/${string}`; body: Record<string, never>; answer: components["schemas"]["Round"] }
    | { method: "POST"; path: `/games/${string}/rounds/${string}/abort-vote`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "DELETE"; path: `/games/${string}/rounds/${string}/abort-vote`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/games/${string}/rounds/${string}/confirm`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "GET"; path: `/games/${string}/rounds/${string}/moves`; body: Record<string, never>; answer: components["schemas"]["MovePage"] }
    | { method: "POST"; path: `/games/${string}/rounds/${string}/moves`; body: components["schemas"]["Move"]; answer: components["schemas"]["MoveEvent"] }
    | { method: "GET"; path: `/games/${string}/rounds/${string}/review`; body: Record<string, never>; answer: components["schemas"]["RoundReview"] }
    | { method: "PATCH"; path: `/games/${string}/seats/${string}`; body: components["schemas"]["Handicap"]; answer: components["schemas"]["Game"] }
    | { method: "DELETE"; path: `/games/${string}/seats/${string}`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/games/${string}/start`; body: Record<string, never>; answer: components["schemas"]["Game"] }
    | { method: "POST"; path: `/guests`; body: components["schemas"]["NewGuest"]; answer: components["schemas"]["SignedIn"] }
    | { method: "POST"; path: `/imports`; body: components["schemas"]["Record"]; answer: components["schemas"]["ImportedGame"] }
    | { method: "DELETE"; path: `/imports/${string}`; body: Record<string, never>; answer: null }
    | { method: "GET"; path: `/leaderboard`; body: Record<string, never>; answer: components["schemas"]["Leaderboard"] }
    | { method: "GET"; path: `/me`; body: Record<string, never>; answer: components["schemas"]["User"] }
    | { method: "PATCH"; path: `/me`; body: components["schemas"]["NewName"]; answer: components["schemas"]["User"] }
    | { method: "DELETE"; path: `/me`; body: Record<string, never>; answer: null }
    | { method: "POST"; path: `/me/authorizations`; body: components["schemas"]["NewAuthorization"]; answer: components["schemas"]["Authorization"] }
    | { method: "GET"; path: `/me/blocks`; body: Record<string, never>; answer: components["schemas"]["BlockPage"] }
    | { method: "PUT"; path: `/me/blocks/${string}`; body: Record<string, never>; answer: null }
    | { method: "DELETE"; path: `/me/blocks/${string}`; body: Record<string, never>; answer: null }
    | { method: "POST"; path: `/me/bot`; body: Record<string, never>; answer: components["schemas"]["User"] }
    | { method: "GET"; path: `/me/clubs`; body: Record<string, never>; answer: components["schemas"]["ClubPage"] }
    | { method: "GET"; path: `/me/email`; body: Record<string, never>; answer: components["schemas"]["EmailAddress"] }
    | { method: "PUT"; path: `/me/email`; body: components["schemas"]["NewAddress"]; answer: components["schemas"]["EmailAddress"] }
    | { method: "DELETE"; path: `/me/email`; body: Record<string, never>; answer: null }
    | { method: "GET"; path: `/me/events`; body: Record<string, never>; answer: components["schemas"]["NoticeList"] }
    | { method: "GET"; path: `/me/export`; body: Record<string, never>; answer: components["schemas"]["PersonalData"] }
    | { method: "GET"; path: `/me/games`; body: Record<string, never>; answer: components["schemas"]["GamePage"] }
    | { method: "GET"; path: `/me/invitations`; body: Record<string, never>; answer: components["schemas"]["GamePage"] }
    | { method: "POST"; path: `/me/password`; body: components["schemas"]["NewPassword"]; answer: null }
    | { method: "GET"; path: `/me/sheets`; body: Record<string, never>; answer: components["schemas"]["SheetPage"] }
    | { method: "GET"; path: `/me/statistics`; body: Record<string, never>; answer: components["schemas"]["OwnStatistics"] }
    | { method: "POST"; path: `/me/tokens`; body: components["schemas"]["NewScopedToken"]; answer: components["schemas"]["MadeToken"] }
    | { method: "POST"; path: `/password-resets`; body: components["schemas"]["ResetRequest"]; answer: null }
    | { method: "POST"; path: `/password-resets/confirm`; body: components["schemas"]["Reset"]; answer: null }
    | { method: "POST"; path: `/reports`; body: components["schemas"]["NewReport"]; answer: components["schemas"]["ReportReceipt"] }
    | { method: "POST"; path: `/seeks`; body: components["schemas"]["NewSeek"]; answer: components["schemas"]["Seek"] }
    | { method: "GET"; path: `/seeks/${string}`; body: Record<string, never>; answer: components["schemas"]["Seek"] }
    | { method: "DELETE"; path: `/seeks/${string}`; body: Record<string, never>; answer: components["schemas"]["Seek"] }
    | { method: "POST"; path: `/sheets`; body: components["schemas"]["NewSheet"]; answer: components["schemas"]["Sheet"] }
    | { method: "GET"; path: `/sheets/${string}`; body: Record<string, never>; answer: components["schemas"]["Sheet"] }
    | { method: "PATCH"; path: `/sheets/${string}`; body: components["schemas"]["SheetChanges"]; answer: components["schemas"]["Sheet"] }
    | { method: "DELETE"; path: `/sheets/${string}`; body: Record<string, never>; answer: null }
    | { method: "POST"; path: `/sheets/${string}/again`; body: Record<string, never>; answer: components["schemas"]["Sheet"] }
    | { method: "POST"; path: `/sheets/${string}/finish`; body: Record<string, never>; answer: components["schemas"]["Sheet"] }
    | { method: "DELETE"; path: `/sheets/${string}/finish`; body: Record<string, never>; answer: components["schemas"]["Sheet"] }
    | { method: "POST"; path: `/sheets/${string}/players`; body: components["schemas"]["NewSheetPlayer"]; answer: components["schemas"]["Sheet"] }
    | { method: "PATCH"; path: `/sheets/${string}/players/${string}`; body: components["schemas"]["SheetPlayerChanges"]; answer: components["schemas"]["Sheet"] }
    | { method: "PATCH"; path: `/sheets/${string}/rounds/${string}`; body: components["schemas"]["NewScores"]; answer: components["schemas"]["Sheet"] }
    | { method: "DELETE"; path: `/sheets/${string}/rounds/${string}`; body: Record<string, never>; answer: components["schemas"]["Sheet"] }
    | { method: "GET"; path: `/sheets/${string}/scores.csv`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/signing-key`; body: Record<string, never>; answer: components["schemas"]["SigningKey"] }
    | { method: "GET"; path: `/site`; body: Record<string, never>; answer: components["schemas"]["Site"] }
    | { method: "GET"; path: `/tokens`; body: Record<string, never>; answer: components["schemas"]["TokenPage"] }
    | { method: "POST"; path: `/tokens`; body: components["schemas"]["NewToken"]; answer: components["schemas"]["SignedIn"] }
    | { method: "DELETE"; path: `/tokens/${string}`; body: Record<string, never>; answer: null }
    | { method: "GET"; path: `/tournaments`; body: Record<string, never>; answer: components["schemas"]["TournamentPage"] }
    | { method: "POST"; path: `/tournaments`; body: components["schemas"]["NewTournament"]; answer: components["schemas"]["Tournament"] }
    | { method: "GET"; path: `/tournaments/${string}`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "PATCH"; path: `/tournaments/${string}`; body: components["schemas"]["TournamentChanges"]; answer: components["schemas"]["Tournament"] }
    | { method: "DELETE"; path: `/tournaments/${string}`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "POST"; path: `/tournaments/${string}/again`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "GET"; path: `/tournaments/${string}/calendar.ics`; body: Record<string, never>; answer: string }
    | { method: "POST"; path: `/tournaments/${string}/finish`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "DELETE"; path: `/tournaments/${string}/games/${string}`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "POST"; path: `/tournaments/${string}/heats`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "POST"; path: `/tournaments/${string}/join`; body: components["schemas"]["Invitation"]; answer: components["schemas"]["Tournament"] }
    | { method: "POST"; path: `/tournaments/${string}/leave`; body: components["schemas"]["Invitation"]; answer: components["schemas"]["Tournament"] }
    | { method: "DELETE"; path: `/tournaments/${string}/players/${string}`; body: Record<string, never>; answer: components["schemas"]["Tournament"] }
    | { method: "GET"; path: `/tournaments/${string}/standings`; body: Record<string, never>; answer: components["schemas"]["TournamentStandings"] }
    | { method: "GET"; path: `/tournaments/${string}/standings.csv`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/users`; body: Record<string, never>; answer: components["schemas"]["NamePage"] }
    | { method: "POST"; path: `/users`; body: components["schemas"]["NewUser"]; answer: components["schemas"]["SignedIn"] }
    | { method: "GET"; path: `/users/${string}`; body: Record<string, never>; answer: components["schemas"]["Profile"] }
    | { method: "GET"; path: `/users/${string}/ratings`; body: Record<string, never>; answer: components["schemas"]["RatingChangePage"] }
    | { method: "GET"; path: `/users/${string}/records`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/users/${string}/records.csv`; body: Record<string, never>; answer: string }
    | { method: "GET"; path: `/users/${string}/versus/${string}`; body: Record<string, never>; answer: components["schemas"]["Versus"] };
