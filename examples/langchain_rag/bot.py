"""The help desk of an e-bike rental, as a LangChain chain: retrieve articles, fill a prompt, ask a model."""

import re
from collections import Counter
from pathlib import Path

import yaml
from langchain_core.documents import Document
from langchain_core.language_models import SimpleChatModel
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableParallel, RunnablePassthrough

HERE = Path(__file__).parent


def stems(text):
    return {word[:4] for word in re.findall(r"[a-z]{3,}", text.lower())}


class KeywordRetriever(BaseRetriever):
    """Returns the two articles that share the rarest words with the question."""

    articles: list[Document]

    def _get_relevant_documents(self, query, *, run_manager):
        spread = Counter(stem for article in self.articles for stem in stems(article.page_content))

        def score(article):
            return sum(1 / spread[stem] for stem in stems(query) & stems(article.page_content))

        return sorted(self.articles, key=score, reverse=True)[:2]


class FakeModel(SimpleChatModel):
    """Stands in for a real model, so that the example needs no key. It looks its reply up by the question."""

    replies: dict[str, str]

    @property
    def _llm_type(self):
        return "fake"

    def _call(self, messages, stop=None, run_manager=None, **kwargs):
        return self.replies.get(messages[-1].content, "I'm sorry, I don't know.")


def fill_prompt(found):
    articles = "\n\n".join(article.page_content for article in found["context"])
    return PROMPT.invoke({"articles": articles, "question": found["question"]})


PROMPT = ChatPromptTemplate(
    [
        ("system", "You are Spoke's help desk. Answer in Markdown, from these articles alone:\n\n{articles}"),
        ("human", "{question}"),
    ]
)
sections = (HERE / "handbook.md").read_text("utf-8").split("\n## ")[1:]
retriever = KeywordRetriever(
    articles=[Document(section.strip(), metadata={"source": "handbook.md"}) for section in sections]
)
model = FakeModel(replies=yaml.safe_load((HERE / "replies.yaml").read_text("utf-8")))

# The chain returns a dict of the question, the retrieved documents and the model's message.
chain = RunnableParallel(question=RunnablePassthrough(), context=retriever).assign(answer=fill_prompt | model)
