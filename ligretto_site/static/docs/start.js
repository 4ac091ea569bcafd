/* global SwaggerUIBundle */
SwaggerUIBundle({ url: "/api/v1/schema?format=json", dom_id: "#docs", deepLinking: true });
