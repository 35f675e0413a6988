import type { WaitingCall } from "@toolsure/ai-sdk/client";
import { useEffect, useState } from "react";

async function approvals(decision?: { id: string; approved: boolean; reason: string }): Promise<Response> {
  const headers = { "X-Demo-User": "sam", "Content-Type": "application/json" };
  const post = decision && { method: "POST", body: JSON.stringify(decision) };
  const response = await fetch("/api/chat/approvals", { headers, ...post });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function Staff() {
  const [calls, setCalls] = useState<WaitingCall[]>();
  const [isOffline, setOffline] = useState(false);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const listed = await approvals().then(
        (response) => response.json(),
        () => undefined,
      );
      setOffline(!listed);
      if (listed) setCalls(listed.approvals);
    }
    void refresh();
    const timer = setInterval(refresh, 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="page">
      <header>
        <h1>Kiln &amp; Co staff</h1>
        <span className="note">Signed in as Sam</span>
      </header>
      <main className="queue">
        <h2>Waiting for a decision</h2>
        {isOffline && <p role="alert">The server can't be reached.</p>}
        {calls?.length === 0 && <p className="note">Nothing is waiting. Ask for a refund on the customer's page.</p>}
        {calls?.map((call) => (
          <Waiting key={call.id} call={call} />
        ))}
      </main>
    </div>
  );
}

function Waiting({ call: { id, principal, tool, args } }: { call: WaitingCall }) {
  const [reason, setReason] = useState("");
  const [isSent, setSent] = useState(false);
  const [problem, setProblem] = useState<string>();

  function decide(approved: boolean): void {
    setSent(true);
    approvals({ id, approved, reason }).catch((error: Error) => {
      setProblem(error.message);
      setSent(false);
    });
  }

  return (
    <article className="waiting">
      <h3>
        {tool} for {principal}
      </h3>
      <dl>
        {Object.entries(Object(args)).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{String(value)}</dd>
          </div>
        ))}
      </dl>
      <div className="decision">
        <input
          aria-label="Reason"
          placeholder="Reason (the customer sees it if you refuse)"
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <button type="button" disabled={isSent} onClick={() => decide(false)}>
          Refuse
        </button>
        <button type="button" className="primary" disabled={isSent} onClick={() => decide(true)}>
          Approve
        </button>
      </div>
      {problem && <p role="alert">{problem}</p>}
    </article>
  );
}
